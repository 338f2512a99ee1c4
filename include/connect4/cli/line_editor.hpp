#pragma once

#include <memory>

#include "connect4/cli/line_source.hpp"
#include "connect4/cli/screen.hpp"

namespace connect4::cli {

/// Lines from a terminal on stdin and stdout, with arrow keys, history and Tab completion.
/// What was typed before a wake-up comes back with the next prompt.
std::unique_ptr<LineSource> makeLineEditor(Screen& screen);

}  // namespace connect4::cli
