#pragma once

#include <memory>
#include <optional>

#include "engine/estimate/network.hpp"
#include "engine/estimate/node_table.hpp"
#include "engine/exact/solver.hpp"

namespace connect4 {

/// What an engine keeps between searches of one board. Each part is made when it is first needed.
class Workspace {
 public:
  Workspace(const Rules& rules, Engine::Options options);

  const Rules& rules() const { return rules_; }
  unsigned threads() const { return options_.threads; }

  /// With all the memory, for exact scores alone.
  exact::Solver& soleSolver();
  /// With half of it, beside `nodeTable`.
  exact::Solver& solver();
  /// Large enough for a search of this long, as far as the memory allows.
  estimate::NodeTable& nodeTable(std::optional<Seconds> time);
  /// Null for rules that the network cannot judge.
  const estimate::Model* model();

 private:
  std::size_t sharedBytes() const;
  exact::Solver& solverWith(std::size_t bytes);

  Rules rules_;
  Engine::Options options_;
  std::optional<exact::Solver> solver_;
  std::size_t solverBytes_ = 0;
  std::optional<estimate::NodeTable> nodeTable_;
  std::size_t nodeTableBytes_ = 0;
  std::optional<estimate::Model> model_;
};

}  // namespace connect4
