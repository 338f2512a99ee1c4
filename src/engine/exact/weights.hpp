#pragma once

#include <array>
#include <cstdint>

namespace connect4::exact {

/// The sets of cells that are counted after a move, for the player who made it. A threat is an
/// empty cell that would complete a line, and a prospect one of a line that lacks two discs at
/// most. Rows are upper and lower in turn, from the top.
enum Feature : std::uint8_t {
  /// Threats that cannot be played yet, and have no threat of the opponent's below them.
  UNOPPOSED_UPPER_THREATS,
  UNOPPOSED_LOWER_THREATS,
  /// Threats straight above another.
  STACKED_THREATS,
  PLAYABLE_THREATS,
  THREATS_ONE_ABOVE_PLAYABLE,
  THREATS_TWO_ABOVE_PLAYABLE,
  UPPER_PROSPECTS,
  LOWER_PROSPECTS,
  PLAYABLE_PROSPECTS,
  PROSPECTS_ONE_ABOVE_PLAYABLE,
  /// Prospects straight above or below a threat.
  PROSPECTS_TOUCHING_THREATS,
  OPPONENTS_SAFE_REPLIES,
  /// The first cells of the rows and diagonals that the opponent could still make.
  OPPONENTS_OPEN_LINES,
  /// The move itself, if it is that close to the centre column.
  MOVE_IN_CENTRE,
  MOVE_WITHIN_ONE_OF_CENTRE,
  MOVE_WITHIN_TWO_OF_CENTRE,
};

inline constexpr int kFeatureCount = MOVE_WITHIN_TWO_OF_CENTRE + 1;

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
