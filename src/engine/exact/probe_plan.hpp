#pragma once

#include "engine/exact/bounds.hpp"

namespace connect4::exact {

/// Chooses the next question "is the score at least this?", which must narrow `known`.
///
/// A question about a quick win or loss needs only a shallow search, so those come first. After
/// them it steps outward from a draw, because most hard positions are close to one.
inline int nextTarget(Bounds known, int emptyCount) {
  const int quick = std::max((emptyCount + 1) / 2 - 6, 4);
  if (known.low >= 0 && known.low >= quick) {
    return known.low + 1;
  }
  if (known.high <= -quick) {
    return known.high;
  }
  if (known.high >= quick) {
    return quick;
  }
  if (known.low <= -quick) {
    return 1 - quick;
  }
  return std::clamp(1 - emptyCount % 2, known.low + 1, known.high);
}

}  // namespace connect4::exact
