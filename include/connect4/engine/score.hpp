#pragma once

#include <algorithm>

// A score is for the player to move: 0 for a draw, and otherwise higher the faster the win. A loss
// is the winner's score negated.
namespace connect4 {

/// The score for winning with the next disc, when this many cells are empty.
constexpr int winScore(int emptyCount) { return std::max(emptyCount + 1, 0) / 2; }

/// Beyond the score of any board that the solver holds.
inline constexpr int kInfinity = 127;

enum class Precision { EXACT, SIGN };

/// A score lies between these, both included.
struct Bounds {
  int low = -kInfinity;
  int high = kInfinity;

  static Bounds exactly(int score) { return {score, score}; }

  bool isExact() const { return low == high; }
  Bounds at(Precision precision) const {
    return precision == Precision::EXACT ? *this
                                         : Bounds{std::clamp(low, -1, 1), std::clamp(high, -1, 1)};
  }
  Bounds forOpponent() const { return {-high, -low}; }
  Bounds narrowedBy(Bounds other) const {
    return {std::max(low, other.low), std::min(high, other.high)};
  }
  bool operator==(const Bounds&) const = default;
};

}  // namespace connect4
