#pragma once

#include "engine/exact/position.hpp"

namespace connect4::exact {

/// A position whose player has a safe move, but no move that wins at once.
template <class Word>
struct Node {
  Position<Word> position;
  Word safeMoves;
  int emptyCount;
  /// The index of the last move's bit. It only helps to order the answers.
  int lastCell = 0;

  /// 1 for the player who would fill the board, 0 for the other.
  int player() const { return emptyCount % 2; }
};

}  // namespace connect4::exact
