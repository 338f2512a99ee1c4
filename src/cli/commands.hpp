#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/role.hpp"
#include "cli/view/overlay.hpp"
#include "play/match.hpp"

namespace connect4::cli {

struct Session;

/// What a command has done, for the REPL to show.
struct Reply {
  std::string text;
  std::optional<Change> change;
  bool leaves = false;
  /// What the text speaks of.
  std::optional<Diagram> diagram;

  static Reply of(Remark remark) {
    return {.text = std::move(remark.text), .diagram = std::move(remark.diagram)};
  }
};

/// The one definition of a command, for the prompt, its help, Tab and the man page.
struct Command {
  using Handler = Reply (*)(Session&, std::string_view argument);

  std::string_view name;
  /// The placeholder for what follows it, if anything may.
  std::string_view argument;
  std::string_view help;
  Handler handler;
  unsigned roles = kInGame;
  /// The answer in the other roles of a game. Without one, the command is unknown there.
  std::string_view whyNot;

  bool isFor(Role role) const { return (roles & role) != 0; }
  std::string usage() const;
  /// Throws `Refusal`.
  Reply run(Session& session, std::string_view text) const;
};

std::span<const Command> commands();
std::vector<std::string_view> commandNames(Role role);
/// Ignores letter case. Of two by one name it takes that of `role`. Null if there is none.
const Command* findCommand(std::string_view word, Role role);

}  // namespace connect4::cli
