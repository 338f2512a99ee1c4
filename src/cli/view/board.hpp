#pragma once

#include <string>

#include "connect4/core/game.hpp"

namespace connect4::cli {

struct BoardStyle {
  bool color = false;
  /// The most terminal cells that a line may take, or 0 for no limit.
  int width = 0;
};

std::string renderBoard(const Game& game, const BoardStyle& style = {});

}  // namespace connect4::cli
