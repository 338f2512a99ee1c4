#pragma once

#include <random>

#include "connect4/engine/deadline.hpp"
#include "engine/workspace.hpp"

namespace connect4 {

/// A move of a level below `PERFECT`. It depends on the game and on `random` alone, unless the
/// deadline cuts it short.
int playAtLevel(const Game& game, Level level, Workspace& workspace, std::mt19937_64& random,
                const Deadline& deadline);

/// A remainder, because the standard distributions differ between libraries.
inline int anyOf(const std::vector<int>& columns, std::mt19937_64& random) {
  return columns[random() % columns.size()];
}

}  // namespace connect4
