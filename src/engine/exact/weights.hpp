#pragma once

#include <array>

namespace connect4::exact {

inline constexpr int kFeatureCount = 16;

/// What one cell of each feature adds to a move's merit. Weights only order moves: whatever their
/// values, scores are the same.
using FeatureWeights = std::array<int, kFeatureCount>;

/// Which rows a threat needs depends on who gets the last move, and a player who must win chooses
/// differently from one who need only hold out. So each role has its own weights.
using RoleWeights = std::array<FeatureWeights, 4>;

constexpr int roleOf(int emptyCount, int target) { return emptyCount % 2 + (target > 0 ? 2 : 0); }

/// For boards with an even and an odd number of rows.
using Weights = std::array<RoleWeights, 2>;

extern const Weights kTrainedWeights;

}  // namespace connect4::exact
