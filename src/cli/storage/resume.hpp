#pragma once

#include <string>
#include <string_view>

#include "cli/options/options.hpp"
#include "connect4/core/game.hpp"

namespace connect4::cli {

/// `word` as one word, in a form that bash, zsh and fish all read alike.
std::string shellQuoted(std::string_view word);

/// The flags that set up `game` again, each after a space, ready for a shell.
std::string gameFlags(const Game& game);

/// Writes the commands that start this program again as it was started, ready for a shell.
struct Launcher {
  std::string program = "connect4";
  EngineOptions engine;
  /// None for a guest, who must never be handed a command to run.
  std::vector<BotSeat> bots;
  std::optional<std::string> listen;
  std::optional<int> port;

  /// `gameFlags` may follow these two.
  std::string play(const Game& game) const;
  std::string host(const Game& game, int seat) const;
  std::string join(std::string_view url) const;
};

}  // namespace connect4::cli
