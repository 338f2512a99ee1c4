#pragma once

#include "connect4/engine/engine.hpp"

namespace connect4::arena {

/// A move that made the outcome of perfect play worse for whoever made it.
struct Mistake {
  /// The game up to and including that move.
  Game game;
  /// 1 for a win, 0 for a draw and -1 for a loss.
  int before;
  int after;
  /// By how much the exact score fell, which is most where a quick win became a quick loss.
  int cost = 0;
};

/// The mistakes of two players from the move with index `first` on, in order. Empty if stopped.
std::vector<Mistake> findMistakes(Engine& engine, const Game& game, int first,
                                  const std::stop_token& stop);

}  // namespace connect4::arena
