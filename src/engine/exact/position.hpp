#pragma once

#include <algorithm>
#include <span>

#include "connect4/engine/score.hpp"
#include "engine/exact/lines.hpp"

namespace connect4::exact {

/// A position, or one in each lane, seen by the player to move.
template <class Bits>
struct Position {
  Bits mine;
  Bits theirs;
  Bits myThreats;
  Bits theirThreats;

  Bits occupied() const { return mine | theirs; }

  template <class Word>
  Bits emptyCells(const Geometry<Word>& geometry) const {
    return ~occupied() & geometry.board;
  }

  /// The position after a disc lands on `move`, or a position for each lane of it.
  template <class Word, class Moves>
  Position<Moves> after(const Geometry<Word>& geometry, Moves move) const {
    const Moves discs = mine | move;
    return {.mine = Moves{} | theirs,
            .theirs = discs,
            .myThreats = theirThreats & ~move,
            .theirThreats = threatsOf(geometry, discs, emptyCells(geometry) & ~move)};
  }

  template <class Word>
  Bits winningMoves(const Geometry<Word>& geometry) const {
    return myThreats & geometry.playableCells(occupied());
  }

  /// The moves that do not let the opponent win at once.
  template <class Word>
  Bits safeMoves(const Geometry<Word>& geometry) const {
    const Bits playable = geometry.playableCells(occupied());
    const Bits urgent = playable & theirThreats;
    const Bits onlyBlock = ifEmpty(urgent ^ lowestCell(urgent), urgent, Bits{});
    return ifEmpty(urgent, playable, onlyBlock) & ~(theirThreats >> 1);
  }

  /// Names the position exactly: in each column, my discs and a bit on top of the pile.
  template <class Word>
  Bits key(const Geometry<Word>& geometry) const {
    return mine | geometry.landingCells(occupied());
  }

  /// The key after a disc lands on `move`, without making that move.
  template <class Word>
  Bits keyAfter(const Geometry<Word>& geometry, Bits move) const {
    return theirs + geometry.landingCells(occupied()) + move;
  }
};

/// The one key that a position shares with its mirror image.
template <class Word>
Word mirrorlessKey(const Geometry<Word>& geometry, Word key) {
  return std::min(key, geometry.mirror(key));
}

template <class Word>
Position<Word> afterColumn(const Geometry<Word>& geometry, const Position<Word>& position,
                           int column) {
  return position.after(geometry,
                        geometry.playableCells(position.occupied()) & geometry.cellsOf(column));
}

template <class Word>
Position<Word> positionAfter(const Geometry<Word>& geometry, std::span<const int> columns) {
  Position<Word> position{};
  for (const int column : columns) {
    position = afterColumn(geometry, position, column);
  }
  return position;
}

}  // namespace connect4::exact
