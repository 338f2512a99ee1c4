#pragma once

#include <mutex>

#include "engine/estimate/tree_search.hpp"

namespace connect4::estimate {

/// The search of one position: every legal move, and the threads that look below them.
/// It can be resumed, and told between times what was proven in other ways.
class Estimator {
 public:
  /// Without a model it judges by playouts. Both must outlive it, and serve only these rules.
  Estimator(const Game& game, NodeTable& table, const Model* model, unsigned threads);

  /// The most promising first, as judged before any search.
  std::span<const Edge> edges() const { return edges_; }
  /// Columns that are far from everything share the edge of one of them.
  const Edge& edgeOf(int column) const { return edges_[indexes_[column]]; }
  /// The mover's share of the points after a move, less a margin for how little it was searched.
  static double chanceOf(const Edge& edge);

  double shareOfVisits(int column) const { return edgeOf(column).visits / (visits_ + 1.0); }
  /// The mover's share of the points after a move, by a search of that move alone.
  float valueOf(int column, std::uint32_t visits, const Deadline& deadline);

  /// `verdict` counts its moves from before the one in `column`.
  void settle(int column, Verdict verdict);
  /// Has a move searched even if it is bad: it gets at least this share of the visits.
  void reserve(int column, float share) { reserved_[indexes_[column]] = share; }

  /// Goes on until the moves have had `visits` in all, or none is left that is worth a visit.
  /// Returns whether one is.
  bool search(const Deadline& deadline, std::uint32_t visits = kMostVisits);

 private:
  static constexpr std::uint32_t kMostVisits = 1U << 31;

  void work(TreeSearch& search, const Deadline& deadline, std::uint32_t visits);
  Edge* nextEdge();

  Position position_;
  NodeTable& table_;
  const Model* model_;
  unsigned threads_;
  std::vector<TreeSearch> searches_;

  std::mutex mutex_;
  std::vector<Edge> edges_;
  std::vector<int> indexes_;
  std::vector<float> reserved_;
  std::uint32_t visits_ = 0;
};

}  // namespace connect4::estimate
