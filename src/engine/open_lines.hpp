#pragma once

#include <array>
#include <span>
#include <vector>

#include "connect4/core/board.hpp"

namespace connect4 {

/// A line that lacks few discs, and holds those of one player at most.
struct OpenLine {
  static constexpr int kMostGaps = 3;
  static constexpr int kAnyone = -1;

  int owner = kAnyone;
  int gapCount = 0;
  std::array<Cell, kMostGaps> allGaps;

  std::span<const Cell> gaps() const { return std::span{allGaps}.first(gapCount); }
};

/// At least all those whose gaps lie among the lowest `depth` empty cells of their columns.
std::vector<OpenLine> findOpenLines(const Board& board, int depth);

}  // namespace connect4
