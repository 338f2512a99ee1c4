#pragma once

#include <string>
#include <string_view>

#include "connect4/core/game.hpp"

namespace connect4::cli {

/// `word` as one word of a POSIX shell.
std::string shellQuoted(std::string_view word);

/// The flags that set up `game` again, each after a space, ready for a shell.
std::string resumeFlags(const Game& game);

}  // namespace connect4::cli
