#pragma once

#include <limits>
#include <optional>

#include "engine/deadline.hpp"

namespace connect4 {

struct LookAheadLimits {
  int depth = std::numeric_limits<int>::max();
  long long nodes = std::numeric_limits<long long>::max();
  Deadline deadline;
  /// On a wide board, columns far from the play are otherwise left out as if full.
  bool everyColumn = false;
};

/// Searches ever deeper until a limit is reached, on any board and for any number of players.
/// All the others are taken to play against the one who is to move.
Analysis lookAhead(const Game& game, const LookAheadLimits& limits);

/// A column that wins at once, or else one that stops the earliest opponent who could.
/// Stopping any but the next player is only an estimate, as another might do it.
std::optional<Choice> urgentMove(const Game& game);

}  // namespace connect4
