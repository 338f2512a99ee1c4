#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <random>
#include <span>
#include <string>
#include <vector>

#include "connect4/core/game.hpp"
#include "connect4/engine/analysis.hpp"

namespace connect4 {

namespace exact {
class Solver;
}

/// Watches a search. Calls may come from any thread, but never two at once.
/// To stop the search, throw: the exception reaches whoever started it.
class SearchMonitor {
 public:
  virtual ~SearchMonitor() = default;

  /// Called about every 10 ms.
  virtual void onTick() {}
  /// The score of the one position being solved lies within these bounds.
  virtual void onBounds(int /*low*/, int /*high*/) {}
};

/// All that the program knows about playing well. Every game given must be unfinished.
class Engine {
 public:
  using Seconds = std::chrono::duration<double>;

  struct Options {
    /// 0 for all cores.
    unsigned threads = 0;
    /// 0 for what measures best.
    std::size_t memoryBytes = 0;
    bool useBook = true;
    /// The longest that an analysis takes. The classic game is always solved, however long.
    Seconds thinkTime{5};
  };

  struct Question {
    bool everyColumn = false;
    bool onlySign = false;
  };
  /// One score, or with `everyColumn` one for each column that is not full.
  using Scores = std::vector<std::optional<int>>;
  using Report = std::function<void(std::size_t index, const Scores&)>;

  struct Decision {
    int column;
    bool isEstimate;
  };

  /// Takes no memory until the first exact search.
  explicit Engine(Options options);
  ~Engine();

  /// Why the exact solver cannot hold this game, if it cannot.
  static std::optional<std::string> whyUnsolvable(const Rules& rules);

  /// Exact scores for games of the same rules, reported in order as they become known.
  void solve(std::span<const Game> games, Question question, SearchMonitor& monitor,
             const Report& report);

  /// Exact if that can be had within the think time, and otherwise an estimate.
  Analysis analyze(const Game& game, SearchMonitor& monitor);

  /// Below `PERFECT`, the same `random` gives the same move on every machine.
  Decision decide(const Game& game, Level level, std::mt19937_64& random, SearchMonitor& monitor);

 private:
  enum class Purpose { EXPLAIN, CHOOSE };

  Analysis think(const Game& game, Purpose purpose, SearchMonitor& monitor);
  Analysis analyzeExactly(const Game& game, SearchMonitor& monitor);
  exact::Solver& solverFor(const Rules& rules);

  Options options_;
  Rules solverRules_;
  std::unique_ptr<exact::Solver> solver_;
};

}  // namespace connect4
