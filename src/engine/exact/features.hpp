#pragma once

#include <array>

#include "engine/exact/position.hpp"
#include "engine/exact/weights.hpp"

namespace connect4::exact {

/// The cells of each `Feature`, after `move` has led to `child`. In `child` the other player is to
/// move, so the mover's discs are `theirs`.
template <class Word, class Bits>
std::array<Bits, kFeatureCount> featuresOf(const Geometry<Word>& geometry,
                                           const Position<Bits>& child, Bits move) {
  const Bits empty = child.emptyCells(geometry);
  const Bits playable = geometry.playableCells(child.occupied());

  const Bits threats = child.theirThreats;
  const Bits stacked = threats & (threats << 1);
  const Bits unopposed = threats & ~playable & geometry.cellsUpTo(child.myThreats << 1);
  const Bits reachable = geometry.cellsUpTo(stacked | (threats & child.myThreats));
  const Bits prospects = prospectsOf(geometry, child.theirs, empty) & reachable;

  const Bits myUnopposed = child.myThreats & geometry.cellsUpTo(threats << 1);
  const Bits claimed = geometry.upperRows & ~playable;
  const Bits myCells = child.mine | (empty & ~claimed & geometry.cellsUpTo(threats & claimed));
  const Bits myLines = inAnyDirection(geometry, [&](int step) {
    return step == kUp ? Bits{} : linesWithin(geometry, myCells, step);
  });

  std::array<Bits, kFeatureCount> cells;
  cells[UNOPPOSED_UPPER_THREATS] = unopposed & geometry.upperRows;
  cells[UNOPPOSED_LOWER_THREATS] = unopposed & ~geometry.upperRows;
  cells[STACKED_THREATS] = stacked;
  cells[PLAYABLE_THREATS] = threats & playable;
  cells[THREATS_ONE_ABOVE_PLAYABLE] = threats & (playable << 1);
  cells[THREATS_TWO_ABOVE_PLAYABLE] = threats & geometry.twoAbove(playable);
  cells[UPPER_PROSPECTS] = prospects & geometry.upperRows;
  cells[LOWER_PROSPECTS] = prospects & ~geometry.upperRows;
  cells[PLAYABLE_PROSPECTS] = prospects & playable;
  cells[PROSPECTS_ONE_ABOVE_PLAYABLE] = prospects & (playable << 1);
  cells[PROSPECTS_TOUCHING_THREATS] = prospects & ((threats << 1) | (threats >> 1));
  cells[OPPONENTS_SAFE_REPLIES] = child.safeMoves(geometry);
  cells[OPPONENTS_LOWER_LINES] = myLines;
  cells[OPPONENTS_UPPER_THREATS] = myUnopposed & geometry.upperRows;
  cells[OPPONENTS_LOWER_THREATS] = myUnopposed & ~geometry.upperRows;
  cells[MOVE_ON_UPPER_ROW] = move & geometry.upperRows;
  cells[MOVE_ON_TOP_ROW] = move & (geometry.bottom << (geometry.rows - 1));
  cells[MOVE_ON_BOTTOM_ROW] = move & geometry.bottom;
  cells[MOVE_IN_CENTRE] = move & geometry.centre();
  cells[MOVE_WITHIN_ONE_OF_CENTRE] = move & geometry.widened(geometry.centre(), 1);
  cells[MOVE_WITHIN_TWO_OF_CENTRE] = move & geometry.widened(geometry.centre(), 2);
  return cells;
}

}  // namespace connect4::exact
