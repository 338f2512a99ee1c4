#pragma once

#include "connect4/cli/flags.hpp"
#include "connect4/cli/screen.hpp"

namespace connect4::cli {

/// Plays games on stdin and `screen` until the players leave. Returns the exit status.
int playHere(const Arguments& arguments, Screen& screen);

}  // namespace connect4::cli
