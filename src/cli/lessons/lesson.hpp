#pragma once

#include "cli/commands.hpp"
#include "cli/console.hpp"

namespace connect4::cli {

/// Leads the REPL through a match of its own: a review, or puzzles. Its commands are in the one
/// table, under its roles.
class Lesson {
 public:
  virtual ~Lesson() = default;

  /// Asked before each word is read, for what it has to say unasked.
  virtual std::optional<Reply> poll(Session& session) = 0;
  /// A column has been typed.
  virtual Reply play(Session& session, int column) = 0;

  /// Stands above a live board.
  virtual std::string title() const = 0;
  /// Empty for that of a game.
  virtual std::string prompt() const = 0;
  /// The command that an arrow key stands for, or Enter on an empty line, which is `TEXT`. Empty
  /// if it does what it does in a game.
  virtual std::string_view commandOf(Line::Kind key) const = 0;
};

}  // namespace connect4::cli
