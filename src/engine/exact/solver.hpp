#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <span>

#include "connect4/core/game.hpp"
#include "engine/exact/bounds.hpp"

namespace connect4::exact {

class Backend;

struct Options {
  /// 0 uses every core.
  unsigned threads = 0;
  /// The most that the table may take, though it needs 2 MB. 0 is the default limit.
  std::size_t memoryBytes = 0;
  bool useBook = true;
};

/// Each function may be empty. They are called from any of the solver's threads, one at a time.
struct Observer {
  /// Asked before each position, and every few thousand nodes.
  std::function<bool()> shouldStop;
  /// The exact score of an unsolved position is now known to lie within these bounds.
  std::function<void(std::size_t index, Bounds)> onBounds;
  /// Called in the order of the positions, as soon as possible.
  std::function<void(std::size_t index, int score)> onScore;
};

/// Exact scores for two players. What it learns from one call speeds up the next.
class Solver {
 public:
  /// Whether there are two players, and the board with one more row has at most 128 cells.
  static bool canHold(const Rules& rules);

  /// Throws `std::invalid_argument` unless `canHold(rules)`.
  Solver(const Rules& rules, Options options);
  Solver(Solver&& other) noexcept;
  Solver& operator=(Solver&& other) noexcept;
  ~Solver();

  /// Scores unfinished games of the solver's rules for the player to move. False if stopped.
  /// An exception from the observer stops the work and is thrown from here.
  bool solve(std::span<const Game> unfinishedPositions, Precision precision,
             const Observer& observer);

 private:
  std::unique_ptr<Backend> backend_;
  unsigned threads_;
};

}  // namespace connect4::exact
