#pragma once

#include <variant>

#include "connect4/engine/deadline.hpp"
#include "engine/estimate/network_evaluator.hpp"
#include "engine/estimate/node_table.hpp"
#include "engine/estimate/playout_evaluator.hpp"

namespace connect4::estimate {

/// One thread's Monte Carlo tree search, which also passes proven results up the tree.
class TreeSearch {
 public:
  /// On a wider board a search keeps to so many columns, and to those near its latest moves.
  static constexpr int kMostColumns = 24;

  /// Without a model it judges by playouts, which `seed` varies.
  TreeSearch(Position position, NodeTable& table, const Model* model, unsigned seed);

  /// An edge for each of these columns, the most promising first.
  std::vector<Edge> rank(std::vector<int> columns);
  /// `ranked` is what `rank` gave.
  void focusOn(std::span<const Edge> ranked);
  void setDeadline(const Deadline& deadline);
  /// Searches the position after a move until it has had `visits`, but adds no more than `added`.
  Report follow(int column, std::uint32_t visits, std::uint32_t added);

 private:
  Report visit(std::uint32_t visits, std::uint32_t added);
  Report deepen(NodeTable::Handle& handle, std::uint32_t visits, std::uint32_t most);
  Node expand();
  void listCandidates();
  Forecast rankCandidates();
  Report reportOf(Verdict verdict) const;

  Position position_;
  NodeTable* table_;
  std::variant<PlayoutEvaluator, NetworkEvaluator> evaluator_;
  Tally tally_;
  std::vector<int> focus_;
  Deadline deadline_;
  bool isOutOfTime_ = false;

  // Scratch space of `expand`.
  std::vector<int> candidates_;
  std::vector<float> weights_;
  std::vector<Edge> ranked_;
};

}  // namespace connect4::estimate
