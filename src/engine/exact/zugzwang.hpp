#pragma once

#include "engine/exact/position.hpp"

namespace connect4::exact {

/// What the opponent achieves without thinking, by answering each of my moves just above it.
template <class Bits>
struct FollowUp {
  /// Empty if I can never complete a line.
  Bits myChances;
  /// Not empty if the opponent completes one, unless I do so first.
  Bits theirLines;
  /// The game ends before any of these cells is played.
  Bits unreachable;
};

/// Victor Allis's claimeven, baseinverse and aftereven, for any height and line length.
///
/// Pair each column's empty cells from the top down. Whenever I take the lower cell of a pair, the
/// opponent takes the upper one. A column may have one playable cell left over: if I take one of
/// those, the opponent takes another, so there must be an even number of them. When the number is
/// odd, one column is paired from a threat of theirs on a lower row instead, which makes it even.
template <class Word, class Bits>
FollowUp<Bits> followUp(const Geometry<Word>& geometry, const Position<Bits>& position,
                        bool isEmptyCountOdd) {
  const Bits playable = geometry.playableCells(position.occupied());
  const Bits waitingThreats = position.theirThreats & ~playable;
  Bits answers = Bits{} | geometry.upperRows;
  Bits unpaired{};
  if (isEmptyCountOdd) {
    const Bits oddThreat = lowestCell(waitingThreats & ~geometry.upperRows);
    unpaired = ifEmpty(oddThreat, ~Bits{}, Bits{});
    if (emptyLanes(unpaired) == 0) {
      return FollowUp<Bits>{unpaired, Bits{}, Bits{}};
    }
    // The carry marks the spare bit of the threat's column, and the borrow spreads it downward.
    const Bits top = (oddThreat + geometry.board) & ~geometry.board;
    answers ^= top - (top >> geometry.rows);
  }

  // Their threat on an answering cell ends the game, so nothing above it is ever played.
  const Bits reachable = geometry.cellsUpTo(waitingThreats & answers);
  const Bits empty = position.emptyCells(geometry) & reachable;
  const Bits claimed = empty & answers & ~playable;
  const Bits theirs = position.theirs | claimed;
  const Bits mine = position.mine | (empty & ~claimed);

  const Bits leftovers = playable & answers;
  const Bits first = lowestCell(leftovers);
  const Bits second = lowestCell(leftovers ^ first);
  Bits theirLines{};
  const Bits myChances = inAnyDirection(geometry, [&](int step) {
    Bits lines = linesWithin(geometry, mine, step);
    if (step == kUp) {
      return lines;
    }
    const Bits theirsHere = linesWithin(geometry, theirs, step);
    theirLines |= theirsHere;
    lines &= geometry.cellsUpTo(theirsHere);
    lines &= ~(linesTouching(geometry, first, step) & linesTouching(geometry, second, step));
    return lines;
  });
  return {myChances | unpaired, theirLines, ~reachable & geometry.board};
}

}  // namespace connect4::exact
