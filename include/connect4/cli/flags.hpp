#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace connect4::cli {

/// What the program is asked to do. A bit each, so that a flag can name several.
enum Mode : unsigned { PLAY = 1, SOLVE = 2, REVIEW = 4, HOST = 8, JOIN = 16 };

/// The command line, still as text: CLI11 would read `010` as 8, so it converts nothing.
struct Arguments {
  using Text = std::optional<std::string>;
  using Texts = std::vector<std::string>;

  std::string program;
  Mode mode = PLAY;
  Text rows, cols, connect, players, names, discs, moves, load, color;
  Text seed, think, threads, memory;
  Text listen, port, seat, name;
  Texts computer;
  Texts operands;
  bool quiet = false;
  bool json = false;
  bool strict = false;
  bool all = false;
  bool weak = false;
  bool noBook = false;
};

/// The one definition of a flag, for the parser, the help, the man page and the completion.
struct Flag {
  std::string_view name;
  /// The placeholder for its value, if it takes one.
  std::string_view value;
  std::string_view help;
  std::variant<bool Arguments::*, Arguments::Text Arguments::*, Arguments::Texts Arguments::*>
      field;
  unsigned modes;
  /// Words to offer for its value.
  std::string_view choices;
};

struct Subcommand {
  Mode mode;
  std::string_view name;
  std::string_view help;
  /// The placeholder for its operands, if it takes any.
  std::string_view operand;
  std::string_view operandHelp;
};

struct Example {
  std::string_view command;
  std::string_view meaning;
};

inline constexpr std::string_view kSummary = "Connect Four for the terminal";

std::span<const Flag> flags();
std::span<const Subcommand> subcommands();
std::span<const Example> examples();

}  // namespace connect4::cli
