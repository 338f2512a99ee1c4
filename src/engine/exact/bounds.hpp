#pragma once

#include <algorithm>

namespace connect4::exact {

enum class Precision { EXACT, SIGN };

/// A score lies between these, both included.
struct Bounds {
  int low;
  int high;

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

/// Beyond any score on a board of 128 bits.
inline constexpr int kInfinity = 127;

}  // namespace connect4::exact
