#pragma once

#include <span>

#include "engine/estimate/forecast.hpp"
#include "engine/estimate/network.hpp"

namespace connect4::estimate {

/// Asks the network about one position after another. It reads again only the columns near the
/// discs that have changed, so the cost does not grow with the board.
class NetworkEvaluator {
 public:
  NetworkEvaluator(const Model& model, const Position& position);

  /// Gives each of `columns` a positive weight: how likely it is to be the best move.
  Forecast evaluate(const Position& position, std::span<const int> columns,
                    std::span<float> weights);

 private:
  struct Column {
    Vector state;
    Vector summary;
    bool isInPlay = false;
    bool isStale = false;
  };

  void markStale(int first, int last);
  void markChangesIn(const Position& position);
  [[gnu::always_inline]] inline void readStaleColumns(const Position& position);
  [[gnu::always_inline]] inline float computeLayers(const Position& position,
                                                    std::span<const int> columns,
                                                    std::span<float> merits);

  const Model* model_;
  std::vector<Column> columns_;
  std::vector<int> stale_;
  /// That of the last position evaluated.
  std::vector<int> path_;
  /// Doubles, so that billions of changes leave no drift.
  std::array<double, kWidth> sum_{};
  int columnsInPlay_ = 0;
};

}  // namespace connect4::estimate
