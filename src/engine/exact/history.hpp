#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "engine/exact/bucket.hpp"
#include "engine/exact/node.hpp"

namespace connect4::exact {

/// How well a move into each cell has lately served each player: at all, as an answer to the same
/// last move, and where it left the same threats. Repeating what worked also leads to positions
/// that the tables already hold. All zeros is an empty history.
template <class Word>
class History {
 public:
  /// Where those three records of a move are.
  using Records = std::array<std::uint16_t, 3>;

  static Records recordsOf(const Node<Word>& parent, const Node<Word>& child) {
    const int move = parent.player() * kCells + child.lastCell;
    const Word threats = child.position.myThreats * kOdd + child.position.theirThreats;
    const Word64 hash = hashOf(threats + static_cast<Word>(move));
    return {static_cast<std::uint16_t>(move),
            static_cast<std::uint16_t>((1 + parent.lastCell) * 2 * kCells + move),
            static_cast<std::uint16_t>(kFirstHashed + (hash >> (64 - kHashBits)))};
  }

  int meritOf(const Records& records) const {
    return (4 * values_[records[0]] + 5 * values_[records[1]] + 7 * values_[records[2]]) >> 6;
  }

  /// Of the `candidates`, `winner` has reached the target after this many nodes. Those that are
  /// not `untried` have failed.
  void learn(std::span<const Records> records, IndexSet candidates, IndexSet untried, int winner,
             std::uint64_t nodes) {
    const int weight = std::min(kPerDoubling * static_cast<int>(std::bit_width(nodes)), kLimit);
    for (const int move : candidates) {
      const int goal = move == winner ? kLimit : -kLimit;
      const int share = untried.contains(move) ? weight / 4 : weight;
      for (const std::uint16_t record : records[move]) {
        std::int16_t& value = values_[record];
        value = static_cast<std::int16_t>(value + (((goal - value) * share) >> kLimitBits));
      }
    }
  }

 private:
  static constexpr int kLimitBits = 10;
  static constexpr int kLimit = 1 << kLimitBits;
  static constexpr int kPerDoubling = 60;
  static constexpr int kCells = 8 * sizeof(Word);
  static constexpr int kHashBits = 14;
  static constexpr int kFirstHashed = (1 + kCells) * 2 * kCells;
  static constexpr Word64 kOdd = 0x2545F4914F6CDD1D;

  std::array<std::int16_t, kFirstHashed + (1 << kHashBits)> values_;
};

}  // namespace connect4::exact
