#pragma once

#include <functional>
#include <span>
#include <string_view>

#include "cli/options/options.hpp"

// The one definition of the command line, for the parser, the help, the man page and the
// completion.
namespace connect4::cli {

/// A flag or, where the name has no dashes, an operand.
struct Flag {
  std::string_view name;
  /// The placeholder for its value, if it takes one.
  std::string_view value;
  std::string_view help;
  /// Checks a value and stores it. Throws `Refusal`.
  std::function<void(std::string_view)> store;
  /// Words to offer for its value.
  std::string_view choices;
  /// How often it may be given.
  enum Count { OPTIONAL, REQUIRED, REPEATED } count = OPTIONAL;

  bool isOperand() const { return !name.starts_with('-'); }
};

struct Subcommand {
  /// Empty for the plain game, which is the first.
  std::string_view name;
  std::string_view help;
  Options defaults;
};

struct Example {
  std::string_view command;
  std::string_view meaning;
};

std::span<const Subcommand> subcommands();
/// They store their values in `options`.
std::vector<Flag> flagsOf(Options& options);
std::span<const Example> examples();

}  // namespace connect4::cli
