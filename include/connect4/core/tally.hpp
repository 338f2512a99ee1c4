#pragma once

#include <algorithm>
#include <vector>

namespace connect4 {

/// The results of the games before the current one.
struct Tally {
  /// By the seat that each player has now.
  std::vector<int> wins;
  int draws = 0;
  /// False while the current game is one that was over when it was loaded.
  bool countsCurrentGame = true;

  bool isEmpty() const { return draws == 0 && std::ranges::count(wins, 0) == std::ssize(wins); }
  bool operator==(const Tally&) const = default;
};

}  // namespace connect4
