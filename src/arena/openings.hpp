#pragma once

#include <random>
#include <set>

#include "connect4/core/game.hpp"

namespace connect4::arena {

/// Random openings for two players, which differ as long as the board has enough. In none can a
/// player force a win within three moves, unless the board has no other.
class Openings {
 public:
  /// The more that are `wanted`, the longer they are.
  Openings(const Rules& rules, int wanted, const std::mt19937_64& random);

  Game next();

 private:
  Rules rules_;
  std::mt19937_64 random_;
  int width_;
  int length_ = 2;
  std::set<std::vector<int>> used_;
};

}  // namespace connect4::arena
