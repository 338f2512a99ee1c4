#pragma once

#include "connect4/cli/flags.hpp"
#include "connect4/cli/screen.hpp"
#include "connect4/core/game.hpp"

// Turns the text of flags into checked values. A wrong flag throws `UsageError`.
namespace connect4::cli {

Rules rulesFrom(const Arguments& arguments);
/// The game that the flags describe or load. A file that fails throws `Refusal`.
Game gameFrom(const Arguments& arguments);
Screen::Style styleFrom(const Arguments& arguments, const Output& out);

}  // namespace connect4::cli
