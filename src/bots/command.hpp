#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "connect4/engine/engine.hpp"

namespace connect4::bots {

/// The command line names a bot that cannot be run at all.
class CannotStart : public std::runtime_error {
 public:
  CannotStart(std::string_view bot, std::string_view cause);
};

/// How to run a bot.
struct Command {
  std::vector<std::string> arguments;
  /// Whether it writes a line once it has loaded, before any question.
  bool saysReady = false;
};

/// For a shell command or `kaggle:FILE`. Throws `CannotStart` if what it needs is not there.
Command commandFor(const std::string& bot, Seconds reserve);

}  // namespace connect4::bots
