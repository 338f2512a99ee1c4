#pragma once

#include "connect4/cli/flags.hpp"
#include "connect4/cli/screen.hpp"

namespace connect4::cli {

/// `connect4 review`. Returns the exit status.
int review(const Arguments& arguments, Screen& screen);

}  // namespace connect4::cli
