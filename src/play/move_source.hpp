#pragma once

#include <optional>
#include <utility>

#include "connect4/engine/engine.hpp"

namespace connect4 {

/// Chooses the moves of one seat, and does nothing else. `Game::playMove` decides what is legal.
class MoveSource {
 public:
  virtual ~MoveSource() = default;

  /// Never waits. Until it has chosen it returns nothing, and is asked again about the same game.
  virtual std::optional<Choice> chooseMove(const Game& game) = 0;
};

/// A person at this keyboard, or the script that stands in for one.
class KeyboardMoveSource final : public MoveSource {
 public:
  void enter(int column) { typed_ = Choice{column}; }
  std::optional<Choice> chooseMove(const Game& /*game*/) override {
    return std::exchange(typed_, std::nullopt);
  }

 private:
  std::optional<Choice> typed_;
};

}  // namespace connect4
