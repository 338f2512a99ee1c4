#pragma once

#include <random>

#include "connect4/core/game.hpp"

namespace connect4::tools {

/// Seeded choices that are the same everywhere, which the standard distributions are not.
class Dice {
 public:
  explicit Dice(unsigned seed) : engine_(seed) {}

  int between(int low, int high) {
    return low + static_cast<int>(engine_() % static_cast<unsigned>(high - low + 1));
  }

  /// An unfinished game of random moves.
  Game game(const Rules& rules, int discs) {
    Game game{rules};
    while (game.moveCount() < discs || game.isOver()) {
      if (game.isOver()) {
        game = Game{rules};
      } else if (const int column = between(0, rules.columns() - 1); game.board().canDrop(column)) {
        game.playMove(column);
      }
    }
    return game;
  }

 private:
  std::mt19937 engine_;
};

}  // namespace connect4::tools
