#pragma once

#include "cli/options/options.hpp"
#include "cli/storage/kept_games.hpp"
#include "play/computer.hpp"
#include "play/match.hpp"

// Makes what the options describe. Options that do not fit together throw `UsageError`.
namespace connect4::cli {

Rules rulesFrom(const GameOptions& options);

struct Start {
  Match match;
  /// The file of the game that `--continue` goes on with.
  std::shared_ptr<KeptGame> kept;
};

/// A file that cannot be loaded throws `Refusal`.
Start startFrom(const GameOptions& options);
Computer::Options computerFrom(const EngineOptions& options, const std::vector<BotSeat>& bots = {});

}  // namespace connect4::cli
