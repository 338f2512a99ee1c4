#pragma once

#include <array>

#include "engine/exact/position.hpp"
#include "engine/exact/weights.hpp"

namespace connect4::exact {

/// Sets of cells whose sizes say how good the opponent's `move` into `child` was.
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

  const Bits myCells = (child.mine | empty) & ~child.myThreats;
  const Bits myLines = inAnyDirection(geometry, [&](int step) {
    return step == kUp ? Bits{} : linesWithin(geometry, myCells, step);
  });

  const auto widened = [&](Word cells) {
    return cells | (cells << geometry.stride) | (cells >> geometry.stride);
  };
  const Word centre =
      geometry.cellsOf(geometry.columns / 2) | geometry.cellsOf((geometry.columns - 1) / 2);

  return {unopposed & geometry.upperRows,
          unopposed & ~geometry.upperRows,
          stacked,
          threats & playable,
          threats & (playable << 1),
          threats & (playable << 2),
          prospects & geometry.upperRows,
          prospects & ~geometry.upperRows,
          prospects & playable,
          prospects & (playable << 1),
          prospects & ((threats << 1) | (threats >> 1)),
          child.safeMoves(geometry),
          myLines,
          move & centre,
          move & widened(centre),
          move & widened(widened(centre))};
}

}  // namespace connect4::exact
