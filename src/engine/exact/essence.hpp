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

template <class Word, class Bits>
Essence<Bits> essenceOf(const Geometry<Word>& geometry, const Position<Bits>& position) {
  // The game ends at a threat of both sides, or just above the lower of two stacked ones.
  const Bits shared = position.myThreats & position.theirThreats;
  const Bits stacked = (position.myThreats & (position.myThreats >> 1)) |
                       (position.theirThreats & (position.theirThreats >> 1));
  const Bits reachable = position.emptyCells(geometry) & geometry.cellsUpTo(shared | stacked);
  const Bits decisive = geometry.cellsUpTo(shared | (stacked << 1));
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
