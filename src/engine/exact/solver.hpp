#pragma once

#include <functional>
#include <memory>
#include <span>

#include "connect4/engine/deadline.hpp"

namespace connect4::exact {

class Backend;

/// Called from any of the solver's threads, one at a time. The last call for a position has its
/// score. An exception stops the work, and is thrown from `solve`.
using OnBounds = std::function<void(std::size_t index, Bounds)>;

/// Follows the positions of one call. Its functions are called as `OnBounds` is: both, or neither.
struct Watch {
  /// Asked when work on a position begins.
  std::function<Deadline(std::size_t index)> deadlineOf;
  /// Told when that has passed.
  std::function<void(std::size_t index)> onGivenUp;
  std::atomic<std::uint64_t>* nodes = nullptr;
};

/// Exact scores for two players. What it learns from one call speeds up the next.
class Solver {
 public:
  /// Whether there are two players, and the board with one more row has at most 128 cells.
  static bool canHold(const Rules& rules);
  /// Throws `Unsolvable` unless `canHold(rules)`.
  static void checkHolds(const Rules& rules);

  /// Throws as `checkHolds` does.
  Solver(const Rules& rules, Engine::Options options);
  ~Solver();

  /// Scores unfinished games of the solver's rules, as far as the deadline allows.
  void solve(std::span<const Game> positions, Precision precision, const Deadline& deadline,
             const OnBounds& onBounds, const Watch& watch = {});

 private:
  std::unique_ptr<Backend> backend_;
  unsigned threads_;
};

}  // namespace connect4::exact
