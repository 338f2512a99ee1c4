#include "connect4/cli/screen.hpp"

#include <fmt/format.h>

#include <utility>

#include "connect4/cli/board_view.hpp"
#include "connect4/core/text.hpp"

namespace connect4::cli {

std::string Screen::board(const Game& game) const {
  return renderBoard(game, {.color = style_.color, .width = out_.width()});
}

void Screen::print(std::string_view text) {
  clearStatus();
  out_.print(text);
}

void Screen::say(std::string_view text) {
  if (detail() == Detail::TRANSCRIPT) {
    print(text);
  } else {
    aside(text);
  }
}

void Screen::aside(std::string_view text) {
  if (text.empty()) {
    return;
  }
  clearStatus();
  out_.flush();
  toStderr(text);
}

void Screen::warn(std::string_view message) { aside(fmt::format("connect4: {}\n", message)); }

void Screen::showStatus(std::string_view text) {
  if (style_.canShowStatus) {
    // Cut to fit, since only one row can be erased.
    std::size_t characters = text.size();
    while (characters > 0 && err_.width() > 0 &&
           displayWidth(excerpt(text, characters)) >= err_.width()) {
      --characters;
    }
    aside(excerpt(text, characters));
    showsStatus_ = true;
  }
}

void Screen::clearStatus() {
  if (std::exchange(showsStatus_, false)) {
    toStderr("\r\x1b[K");
  }
}

void Screen::toStderr(std::string_view text) {
  try {
    err_.print(text);
    err_.flush();
  } catch (const OutputError&) {
    // There is nowhere to report this, and the result on stdout is still wanted.
  }
}

}  // namespace connect4::cli
