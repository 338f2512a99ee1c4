#pragma once

#include "cli/options/options.hpp"
#include "play/computer.hpp"
#include "play/match.hpp"

// Makes what the options describe. Options that do not fit together throw `UsageError`.
namespace connect4::cli {

Rules rulesFrom(const GameOptions& options);
/// A file that cannot be loaded throws `Refusal`.
Match matchFrom(const GameOptions& options);
Computer::Options computerFrom(const EngineOptions& options, const std::vector<BotSeat>& bots = {});

}  // namespace connect4::cli
