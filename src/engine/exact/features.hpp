#pragma once

#include <array>

#include "engine/exact/position.hpp"

namespace connect4::exact {

inline constexpr int kFeatureCount = 20;

/// Sets of cells whose sizes say how good the move into `child` was. "They" have just made it.
template <class Word, class Bits>
std::array<Bits, kFeatureCount> featuresOf(const Geometry<Word>& geometry,
                                           const Position<Bits>& child, Bits move) {
  const Bits empty = child.emptyCells(geometry);
  const Bits playable = geometry.playableCells(child.occupied());
  const Bits threats = child.theirThreats;
  const Bits live = geometry.cellsUpTo((threats & (threats << 1)) | (threats & child.myThreats));
  const Bits firstThreats = threats & geometry.cellsUpTo(child.myThreats << 1) & ~playable;
  const Bits attack = prospectsOf(geometry, child.theirs, empty) & live;
  const Bits defence = prospectsOf(geometry, child.mine, empty) & live;
  const Word upper = geometry.upperRows;
  const Word centre =
      geometry.cellsOf(geometry.columns / 2) | geometry.cellsOf((geometry.columns - 1) / 2);
  const Word middle = centre | centre << geometry.stride | centre >> geometry.stride;
  const Word inner = middle | middle << geometry.stride | middle >> geometry.stride;
  return {firstThreats & upper,
          firstThreats & ~upper,
          threats & (threats << 1),
          threats & (playable << 1),
          threats & playable,
          child.safeMoves(geometry),
          attack & upper,
          attack & ~upper,
          attack & playable,
          attack & (attack << 1),
          attack & (threats << 1 | threats >> 1),
          defence & upper,
          defence & ~upper,
          defence & playable,
          defence & (defence << 1),
          defence & (child.myThreats << 1 | child.myThreats >> 1),
          move & upper,
          move & centre,
          move & middle,
          move & inner};
}

}  // namespace connect4::exact
