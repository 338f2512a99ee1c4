#include "engine/estimate/playout_evaluator.hpp"

#include <algorithm>

namespace connect4::estimate {
namespace {

constexpr int kLongestPlayout = 150;

/// A move is promising where it extends or blocks long runs, and has room for lines around it.
float weightOf(const Position& position, int column) {
  const Rules& rules = position.rules();
  int weight = 2 + std::min({column, rules.columns() - 1 - column, rules.connect() - 1});
  for (const int run : position.runsAround(column, position.height(column))) {
    weight += run * run;
  }
  return static_cast<float>(weight);
}

}  // namespace

Forecast PlayoutEvaluator::evaluate(Position& position, std::span<const int> columns,
                                    std::span<float> weights) {
  std::ranges::transform(columns, weights.begin(),
                         [&](int column) { return weightOf(position, column); });
  columns_.assign(columns.begin(), columns.end());
  const std::size_t length = position.path().size();
  const Forecast result = playOut(position);
  while (position.path().size() > length) {
    position.undo();
  }
  return result;
}

Forecast PlayoutEvaluator::playOut(Position& position) {
  for (int moves = 0; moves < kLongestPlayout; ++moves) {
    if (position.winningColumn(position.mover())) {
      return {position.mover(), 1};
    }
    const std::optional<int> column = chooseMove(position);
    if (!column) {
      break;
    }
    position.play(*column);
    if (!position.canDrop(*column)) {
      std::erase(columns_, *column);
    }
  }
  return Forecast::draw(position.rules().players());
}

std::optional<int> PlayoutEvaluator::chooseMove(const Position& position) {
  if (const std::optional<int> block = position.winningColumn(position.nextMover())) {
    return block;
  }
  // Draws without replacement, until a column is safe or is the last.
  for (std::size_t left = columns_.size(); left > 0; --left) {
    std::swap(columns_[random_() % left], columns_[left - 1]);
    if (left == 1 || !position.opensWin(columns_[left - 1])) {
      return columns_[left - 1];
    }
  }
  return std::nullopt;
}

}  // namespace connect4::estimate
