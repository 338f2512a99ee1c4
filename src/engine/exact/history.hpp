#pragma once

#include <algorithm>
#include <array>

#include "engine/exact/bits.hpp"

namespace connect4::exact {

/// How well a move into each cell has lately served each player. Repeating what worked also leads
/// to positions that the table already holds.
template <class Word>
class History {
 public:
  int meritOf(int player, Word move) const { return records_[player][indexOf(move)] / kPerMerit; }

  /// `winner` reached the target after this many nodes, so the other `moves` were not needed.
  void learn(int player, Word moves, Word winner, std::uint64_t nodes) {
    const int step = std::min(kPerDoubling * static_cast<int>(std::bit_width(nodes)), kLimit);
    for (; moves != 0; moves &= moves - 1) {
      const Word move = lowestCell(moves);
      int& record = records_[player][indexOf(move)];
      const int fading = record * step / kLimit;
      record += move == winner ? step - fading : -(step + fading) / 4;
    }
  }

 private:
  static constexpr int kLimit = 1024;
  static constexpr int kPerDoubling = 60;
  static constexpr int kPerMerit = 8;

  static int indexOf(Word cell) { return countCells(cell - 1); }

  std::array<std::array<int, 8 * sizeof(Word)>, 2> records_{};
};

}  // namespace connect4::exact
