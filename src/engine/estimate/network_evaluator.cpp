#include "engine/estimate/network_evaluator.hpp"

#include <cmath>
#include <utility>

#include "engine/instruction_set.hpp"

namespace connect4::estimate {

NetworkEvaluator::NetworkEvaluator(const Model& model, const Position& position)
    : model_(&model), columns_(position.rules().columns()) {
  markStale(0, position.rules().columns() - 1);
}

void NetworkEvaluator::markStale(int first, int last) {
  last = std::min(last, static_cast<int>(columns_.size()) - 1);
  for (int column = std::max(first, 0); column <= last; ++column) {
    if (!std::exchange(columns_[column].isStale, true)) {
      stale_.push_back(column);
    }
  }
}

void NetworkEvaluator::markChangesIn(const Position& position) {
  const std::span<const int> path = position.path();
  const auto shared = std::ranges::mismatch(path, path_).in1 - path.begin();
  const int reach = reachOf(position.rules());
  for (const std::span<const int> moves : {path, std::span<const int>{path_}}) {
    for (const int column : moves.subspan(shared)) {
      markStale(column - reach, column + reach);
    }
  }
  path_.assign(path.begin(), path.end());
}

void NetworkEvaluator::readStaleColumns(const Position& position) {
  const auto count = [&](const Column& column, int times) {
    if (column.isInPlay) {
      columnsInPlay_ += times;
      for (int unit = 0; unit < kWidth; ++unit) {
        sum_[unit] += static_cast<double>(times) * column.summary[unit];
      }
    }
  };
  for (const int index : stale_) {
    Column& column = columns_[index];
    count(column, -1);
    column.isInPlay = isInPlay(position, index);
    column.isStale = false;
    if (position.canDrop(index)) {
      ColumnLayers layers;
      layers.compute(*model_, viewOf(position, index));
      column.state = layers.states[0];
      column.summary = layers.summary;
    }
    count(column, 1);
  }
  stale_.clear();
}

float NetworkEvaluator::computeLayers(const Position& position, std::span<const int> columns,
                                      std::span<float> merits) {
  readStaleColumns(position);
  Vector sum;
  for (int unit = 0; unit < kWidth; ++unit) {
    sum[unit] = static_cast<float>(sum_[unit]) * scaleOfSum(columnsInPlay_);
  }
  const Network::Head& head = model_->network->heads[moversRole(position)];
  BoardLayers board;
  board.compute(head, position.rules(), sum);
  for (std::size_t index = 0; index < columns.size(); ++index) {
    MoveLayers move;
    move.compute(head, board, columns_[columns[index]].state);
    merits[index] = move.merit;
  }
  return board.logOdds;
}

Forecast NetworkEvaluator::evaluate(const Position& position, std::span<const int> columns,
                                    std::span<float> weights) {
  constexpr float kLeastMerit = -20;
  markChangesIn(position);
  const float logOdds = withWidestVectors(
      [&]() __attribute__((always_inline)) { return computeLayers(position, columns, weights); });
  const float best = weights.empty() ? 0 : std::ranges::max(weights);
  for (float& weight : weights) {
    weight = std::exp(std::max(weight - best, kLeastMerit));
  }
  return {position.mover(), 1 / (1 + std::exp(-logOdds))};
}

}  // namespace connect4::estimate
