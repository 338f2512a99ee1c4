#pragma once

#include "connect4/cli/flags.hpp"
#include "connect4/cli/screen.hpp"

// `connect4 host` and `connect4 join`. Each returns the exit status.
namespace connect4::cli {

int host(const Arguments& arguments, Screen& screen);
int join(const Arguments& arguments, Screen& screen);

}  // namespace connect4::cli
