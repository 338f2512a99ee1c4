#pragma once

#include <cstdint>
#include <optional>
#include <unordered_set>
#include <vector>

#include "connect4/core/board.hpp"

namespace connect4 {

/// Looks for an order in which the seats, taking turns, could have dropped the discs of a board. It
/// does not look for lines.
///
/// It is depth first, over how many discs of each column are taken, and tries first the column that
/// needs the most turns to finish, as a scheduler does with the critical path.
class OrderSearch {
 public:
  /// A board that is hard from one end is often easy from the other.
  enum class From { FIRST_MOVE, LAST_MOVE };
  enum class State { SEARCHING, FOUND, IMPOSSIBLE };

  OrderSearch(const Board& board, From from);

  /// Goes on until it knows, or has taken or put back so many more discs.
  State advance(long long steps);
  /// Once they are `FOUND`.
  std::vector<int> moves() const;

 private:
  /// A disc and all that are taken after it from its column. Each column ends with an empty pile.
  struct Pile {
    /// On which turn of a round its first disc is taken.
    int turn = -1;
    int turnsNeeded = 0;
    /// Equal for equal piles, as it does not matter in which column they are.
    std::uint64_t hash = 0;
  };

  std::optional<int> nextToTry() const;

  From from_;
  int seats_;
  int discs_ = 0;
  std::vector<Pile> piles_;
  /// For each column, the pile that is left of it.
  std::vector<int> left_;
  /// The sum of the hashes of those piles, less that of the whole board.
  std::uint64_t hash_ = 0;
  std::unordered_set<std::uint64_t> deadEnds_;
  std::vector<int> taken_;
};

}  // namespace connect4
