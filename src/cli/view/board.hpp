#pragma once

#include <string>

#include "cli/view/overlay.hpp"

namespace connect4::cli {

struct BoardStyle {
  bool color = false;
  /// The most terminal cells that a line may take, or 0 for no limit.
  int width = 0;
};

std::string renderBoard(const Game& game, const BoardStyle& style = {},
                        const Overlay& overlay = {});
/// The values alone, lined up under a board that has been printed without them.
std::string renderValues(const Game& game, const BoardStyle& style, const Values& values);

}  // namespace connect4::cli
