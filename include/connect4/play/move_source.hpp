#pragma once

#include "connect4/core/game.hpp"

namespace connect4 {

/// A seat's answer to "which column?".
struct Choice {
  enum class Kind {
    COLUMN,
    /// Something else happened, such as an undo, and it may be another seat's turn now.
    ASK_AGAIN,
    LEAVE,
  };

  static Choice of(int column) { return {Kind::COLUMN, column}; }
  static Choice askAgain() { return {Kind::ASK_AGAIN}; }
  static Choice leave() { return {Kind::LEAVE}; }

  Kind kind;
  int column = 0;
};

/// Whatever moves for a seat. It only proposes: `Game::playMove` decides.
class MoveSource {
 public:
  virtual ~MoveSource() = default;

  virtual Choice chooseColumn(const Game& game) = 0;
  /// The last column chosen was not played.
  virtual void onRefused(const Refusal& refusal) = 0;
};

}  // namespace connect4
