#pragma once

#include <random>
#include <span>

#include "engine/estimate/forecast.hpp"
#include "engine/estimate/position.hpp"

namespace connect4::estimate {

/// Judges a position by playing on from it at random, which takes any rules. Each player takes a
/// win, and keeps the next player from one.
class PlayoutEvaluator {
 public:
  explicit PlayoutEvaluator(unsigned seed) : random_(seed) {}

  /// Gives each of `columns` a positive weight: how likely it is to be the best move.
  Forecast evaluate(Position& position, std::span<const int> columns, std::span<float> weights);

 private:
  Forecast playOut(Position& position);
  std::optional<int> chooseMove(const Position& position);

  std::minstd_rand random_;
  /// Where the playout stays, so that on a huge board its discs still meet.
  std::vector<int> columns_;
};

}  // namespace connect4::estimate
