#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "play/match.hpp"

namespace connect4::cli {

struct Session;

/// How this program takes part in a game. A bit each, so that a command can name several.
enum Role : unsigned { LOCAL = 1, HOST = 2, GUEST = 4 };

/// What a command has done, for the REPL to show.
struct Reply {
  std::string text;
  std::optional<Change> change;
  bool leaves = false;
};

/// The one definition of a command, for the prompt, its help, Tab and the man page.
struct Command {
  using Handler = Reply (*)(Session&, std::string_view argument);

  std::string_view name;
  /// The placeholder for what follows it, if anything may.
  std::string_view argument;
  std::string_view help;
  Handler handler;
  unsigned roles = LOCAL | HOST | GUEST;
  /// The answer in other roles. Without one, the command is unknown there.
  std::string_view whyNot;

  bool isFor(Role role) const { return (roles & role) != 0; }
  std::string usage() const;
  /// Throws `Refusal`.
  Reply run(Session& session, std::string_view text) const;
};

std::span<const Command> commands();
std::vector<std::string_view> commandNames(Role role);
/// Ignores letter case. Null if there is none.
const Command* findCommand(std::string_view word);

}  // namespace connect4::cli
