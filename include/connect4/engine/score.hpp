#pragma once

#include <algorithm>

// A score is for the player to move: 0 for a draw, and otherwise higher the faster the win. A loss
// is the winner's score negated.
namespace connect4 {

/// The score for winning with the next disc, when this many cells are empty.
constexpr int winScore(int emptyCount) { return std::max(emptyCount + 1, 0) / 2; }

/// The score for winning with move number `lastMove`, on a board of this many cells.
constexpr int scoreOfWinOn(int lastMove, int cells) { return winScore(cells - lastMove + 1); }

/// Beyond the score of any board that the solver holds.
inline constexpr int kInfinity = 127;

/// How much of a score is asked for: one beyond `low` or `high` is given as that.
struct Precision {
  static const Precision EXACT;
  static const Precision SIGN;

  int low;
  int high;

  Precision forOpponent() const { return {-high, -low}; }
};

inline constexpr Precision Precision::EXACT{-kInfinity, kInfinity};
inline constexpr Precision Precision::SIGN{-1, 1};

/// A score lies between these, both included.
struct Bounds {
  int low = -kInfinity;
  int high = kInfinity;

  static Bounds exactly(int score) { return {score, score}; }

  bool isExact() const { return low == high; }
  Bounds at(Precision precision) const {
    return {std::clamp(low, precision.low, precision.high),
            std::clamp(high, precision.low, precision.high)};
  }
  Bounds forOpponent() const { return {-high, -low}; }
  Bounds narrowedBy(Bounds other) const {
    return {std::max(low, other.low), std::min(high, other.high)};
  }
  bool operator==(const Bounds&) const = default;
};

}  // namespace connect4
