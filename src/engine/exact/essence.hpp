#pragma once

#include "engine/exact/position.hpp"

namespace connect4::exact {

/// All of a position that can still matter: the heights of the columns, the threats, and the discs
/// that may yet be part of a line. Positions with the same essence have the same score, and late in
/// a game there are many of those.
///
/// In each column a side has its live discs, then a bit on top of the pile, and then its threats,
/// moved one up. So the lowest bit that both sides have is the top of the pile.
template <class Bits>
struct Essence {
  Bits mine;
  Bits theirs;
};

/// The lower of each two threats of one side that lie straight above each other.
template <class Bits>
Bits stackedThreats(const Position<Bits>& position) {
  return (position.myThreats & (position.myThreats >> 1)) |
         (position.theirThreats & (position.theirThreats >> 1));
}

/// The empty cells that can still matter. The game ends at a threat of both sides, or just above
/// the lower of two stacked ones.
template <class Word, class Bits>
Bits reachableCells(const Geometry<Word>& geometry, const Position<Bits>& position) {
  const Bits shared = position.myThreats & position.theirThreats;
  return position.emptyCells(geometry) & geometry.cellsUpTo(shared | stackedThreats(position));
}

template <class Word, class Bits>
Essence<Bits> essenceOf(const Geometry<Word>& geometry, const Position<Bits>& position) {
  const Bits reachable = reachableCells(geometry, position);
  const Bits decisive = geometry.cellsUpTo((position.myThreats & position.theirThreats) |
                                           (stackedThreats(position) << 1));
  const Bits landing = geometry.landingCells(position.occupied());

  const auto sideOf = [&](Bits discs, Bits threats) {
    // A line through a threat adds nothing to it.
    const Bits usable = discs | (reachable & ~threats);
    const Bits inLines = inAnyDirection(geometry, [&](int step) {
      return cellsOfLines(geometry, linesWithin(geometry, usable, step), step);
    });
    return (discs & inLines) | landing | ((threats & decisive) << 1);
  };
  return {sideOf(position.mine, position.myThreats),
          sideOf(position.theirs, position.theirThreats)};
}

}  // namespace connect4::exact
