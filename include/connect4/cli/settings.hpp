#pragma once

#include "connect4/cli/flags.hpp"
#include "connect4/cli/screen.hpp"
#include "connect4/engine/engine.hpp"

// Turns the text of flags into checked values. A wrong flag throws `UsageError`.
namespace connect4::cli {

/// Empty if the flag is not given.
std::optional<int> boundedFrom(std::string_view flag, const Arguments::Text& text, int least,
                               int most);
Rules rulesFrom(const Arguments& arguments);
/// The game that the flags describe or load. A file that fails throws `Refusal`.
Game gameFrom(const Arguments& arguments);
Screen::Style styleFrom(const Arguments& arguments, const Output& out, const Output& err);
Engine::Options engineOptionsFrom(const Arguments& arguments);
std::mt19937_64 randomFrom(const Arguments& arguments);

}  // namespace connect4::cli
