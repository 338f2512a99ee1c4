#pragma once

#include <algorithm>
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
  /// The first cells of the rows and diagonals that the opponent could make in spite of a
  /// follow-up.
  OPPONENTS_LOWER_LINES,
  OPPONENTS_UPPER_THREATS,
  OPPONENTS_LOWER_THREATS,
  /// The rest are the move itself, if it is there.
  MOVE_ON_UPPER_ROW,
  MOVE_ON_TOP_ROW,
  MOVE_ON_BOTTOM_ROW,
  MOVE_IN_CENTRE,
  MOVE_WITHIN_ONE_OF_CENTRE,
  MOVE_WITHIN_TWO_OF_CENTRE,
};

inline constexpr int kFeatureCount = MOVE_WITHIN_TWO_OF_CENTRE + 1;

/// What one cell of each feature adds to a move's merit. Weights only order moves: whatever their
/// values, scores are the same.
using FeatureWeights = std::array<int, kFeatureCount>;

/// Which rows a threat needs depends on who gets the last move, and a player who must win chooses
/// differently from one who needs a draw, or need only hold out. So each role has its own weights.
inline constexpr int kRoleCount = 6;
using RoleWeights = std::array<FeatureWeights, kRoleCount>;

constexpr int roleOf(int emptyCount, int target) {
  return emptyCount % 2 + 2 * (std::clamp(target, -1, 1) + 1);
}

/// For each kind of board: an even number of rows, an odd number, four rows, and the narrow boards
/// of the first kind, such as the classic one.
inline constexpr int kKindsOfBoard = 4;
using Weights = std::array<RoleWeights, kKindsOfBoard>;

constexpr int kindOfBoard(int rows, int columns) {
  if (rows == 4) {
    return 2;
  }
  return rows % 2 == 0 && columns <= 7 ? 3 : rows % 2;
}

extern const Weights kTrainedWeights;

}  // namespace connect4::exact
