#pragma once

#include "connect4/engine/score.hpp"
#include "engine/exact/position.hpp"

namespace connect4::exact {

/// From so many columns on, whoever would make the last move wins more often than the other.
inline constexpr int kWideBoard = 8;

/// Chooses the next question "is the score at least this?", whose answer must narrow `known`.
///
/// A question about a quick win or loss needs only a shallow search, so those come first, and go
/// deeper the more of the board is empty. After them it steps outward from a draw, because most
/// hard positions are close to one. It first asks whether the likelier winner wins.
inline int nextTarget(Bounds known, Precision precision, int emptyCount, int columns) {
  const int quickest = winScore(emptyCount) - 4;
  for (int quickWin = quickest; quickWin >= std::clamp(quickest, 4, 10); quickWin -= 2) {
    if (known.high >= quickWin) {
      return std::max(quickWin, known.low + 1);
    }
    if (known.low <= -quickWin) {
      return std::min(1 - quickWin, known.high);
    }
  }
  const Bounds asked = known.at(precision);
  const int isLastMover = emptyCount % 2;
  return std::clamp(columns >= kWideBoard ? isLastMover : 1 - isLastMover, asked.low + 1,
                    asked.high);
}

}  // namespace connect4::exact
