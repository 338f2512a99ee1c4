#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace connect4::cli {

enum class Command {
  HELP,
  BOARD,
  MOVES,
  UNDO,
  REDO,
  NEW,
  SAVE,
  LOAD,
  HINT,
  ANALYZE,
  QUIT,
  YES,
  NO
};

/// The one definition of a command, for the prompt, its help, Tab and the man page.
struct CommandWord {
  Command command;
  std::string_view name;
  std::string_view help;
  bool takesFile = false;

  std::string usage() const { return std::string(name) + (takesFile ? " FILE" : ""); }
};

std::span<const CommandWord> commandWords();

/// Ignores letter case. Null if there is none.
const CommandWord* findCommand(std::string_view word);
/// The command that a mistyped word most likely means. Null if none is close.
const CommandWord* nearestCommand(std::string_view word);

/// The file name in the rest of a line: without the quotes around it or a comment after it.
std::string fileNameIn(std::string_view rest);

struct Completion {
  /// What every candidate adds to the line.
  std::string addition;
  std::vector<std::string> candidates;
};

/// Completes a command, or the file name after one.
Completion complete(std::string_view line);

}  // namespace connect4::cli
