#pragma once

#include "cli/options/options.hpp"
#include "cli/storage/game_file.hpp"
#include "cli/storage/kept_games.hpp"
#include "play/computer.hpp"
#include "play/match.hpp"

// Makes what the options describe. Options that do not fit together throw `UsageError`.
namespace connect4::cli {

Rules rulesFrom(const GameOptions& options);
Conventions conventionsFrom(const GameOptions& options);
/// The first flag that was given, and that these rules contradict. Empty if there is none.
std::string_view contradictedFlag(const GameOptions& options, const Rules& rules);

struct Start {
  Match match;
  /// The file of the game that `--continue` goes on with.
  std::shared_ptr<KeptGame> kept;
  /// What a person should know of the position, with its line end. Often empty.
  std::string remark;
};

/// A file that cannot be loaded throws `Refusal`.
Start startFrom(const GameOptions& options);
Computer::Options computerFrom(const EngineOptions& options, const std::vector<BotSeat>& bots = {});

}  // namespace connect4::cli
