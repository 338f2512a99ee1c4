#pragma once

#include <chrono>
#include <limits>
#include <optional>

#include "connect4/engine/engine.hpp"

namespace connect4 {

struct LookAheadLimits {
  int depth = std::numeric_limits<int>::max();
  long long nodes = std::numeric_limits<long long>::max();
  std::chrono::steady_clock::time_point deadline = std::chrono::steady_clock::time_point::max();
  /// On a wide board, columns far from the play are otherwise left out as if full.
  bool everyColumn = false;
};

/// Searches ever deeper until a limit is reached, on any board and for any number of players.
/// All the others are taken to play against the one who is to move.
Analysis lookAhead(const Game& game, const LookAheadLimits& limits, SearchMonitor& monitor);

/// A column that wins at once, or else one that stops the earliest opponent who could.
/// Stopping any but the next player is only an estimate, as another might do it.
std::optional<Engine::Decision> urgentMove(const Game& game);

}  // namespace connect4
