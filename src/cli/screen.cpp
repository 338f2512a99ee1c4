#include "connect4/cli/screen.hpp"

#include <fmt/format.h>

#include "connect4/cli/board_view.hpp"

namespace connect4::cli {

std::string Screen::board(const Game& game) const {
  return renderBoard(game, {.color = style_.color, .width = out_.width()});
}

void Screen::say(std::string_view text) {
  if (detail() == Detail::TRANSCRIPT) {
    print(text);
  } else {
    aside(text);
  }
}

void Screen::aside(std::string_view text) {
  out_.flush();
  try {
    err_.print(text);
    err_.flush();
  } catch (const OutputError&) {
    // There is nowhere to report this, and the result on stdout is still wanted.
  }
}

void Screen::warn(std::string_view message) { aside(fmt::format("connect4: {}\n", message)); }

}  // namespace connect4::cli
