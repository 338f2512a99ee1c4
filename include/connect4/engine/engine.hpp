#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <random>
#include <span>
#include <stop_token>
#include <vector>

#include "connect4/core/game.hpp"
#include "connect4/engine/analysis.hpp"
#include "connect4/engine/score.hpp"

namespace connect4 {

class Workspace;

using Seconds = std::chrono::duration<double>;

inline constexpr Seconds kDefaultThinkTime{5};

/// When a search must end. It then returns the best that it has.
struct Limits {
  /// Empty for no limit.
  std::optional<Seconds> time = kDefaultThinkTime;
  std::stop_token stop;
};

/// An exact score was asked for a game that the solver cannot hold.
class Unsolvable : public Refusal {
 public:
  using Refusal::Refusal;
};

/// A column to play, counted from 0.
struct Choice {
  int column;
  /// Whether it was meant to be the best, and could not be proven so.
  bool isEstimate = false;
};

/// Scores positions and chooses moves. What it learns in one call speeds up the next, so make one
/// call at a time. Each throws `GameIsOver` for a finished game.
class Engine {
 public:
  struct Options {
    /// 0 for every core that this process may use.
    unsigned threads = 0;
    /// The most for the tables of its searches, which need 2 MB. 0 for what measures best.
    std::size_t memoryBytes = 0;
    bool useBook = true;
  };

  struct Query {
    bool everyColumn = false;
    Precision precision = Precision::EXACT;
    /// A game is given up this long after work on it began. Empty for no limit.
    std::optional<Seconds> timeEach;
    /// If not null, it grows with the nodes searched, for another thread to watch.
    std::atomic<std::uint64_t>* nodes = nullptr;
  };
  /// One score or, with `everyColumn`, one for each column, which is empty where that is full.
  using Scores = std::vector<std::optional<Bounds>>;
  /// Told when more is known of the game at `index`, from any thread, but never from two at once.
  /// `isFinal` says that the game is solved or given up.
  using OnProgress = std::function<void(std::size_t index, const Scores&, bool isFinal)>;

  /// Takes no memory until the first search.
  explicit Engine(Options options);
  Engine();
  ~Engine();

  /// Throws `Unsolvable` unless there are two players and columns x (rows + 1) is at most 128.
  static void checkSolvable(const Rules& rules);

  /// The exact score, however long that takes. Throws `Unsolvable`.
  int score(const Game& game);
  /// Scores many games of the same rules, side by side. Throws `Unsolvable`.
  std::vector<Scores> solve(std::span<const Game> games, Query query, const Limits& limits,
                            const OnProgress& onProgress = {});

  /// These take any game. They are exact as far as the limits allow, and estimate the rest.
  Analysis analyze(const Game& game, const Limits& limits = {});
  /// Spends its time on the best columns, and says little of the others.
  Analysis analyzeBest(const Game& game, const Limits& limits = {});
  Choice bestMove(const Game& game, const Limits& limits = {});

  /// A move as a player of this level would make it. Below `PERFECT`, unless the limits cut it
  /// short, the same `random` gives the same move.
  Choice chooseMove(const Game& game, Level level, std::mt19937_64& random,
                    const Limits& limits = {});

  /// Each move of a game, finished or not. It works back from the end, so a review that is stopped
  /// lacks the first moves. The time limit is for one position, and all together take at most
  /// `reviewTime`. `onProgress` is told how many are done.
  std::vector<ReviewedMove> review(Game game, const Limits& limits = {},
                                   const std::function<void(int)>& onProgress = {});

 private:
  Workspace& workspaceFor(const Rules& rules);

  Options options_;
  std::unique_ptr<Workspace> workspace_;
};

/// The most that a review of so many moves takes, if a position may take `thinkTime`.
Seconds reviewTime(int moves, Seconds thinkTime);

inline bool isExact(const Engine::Scores& scores) {
  return std::ranges::all_of(scores, [](const auto& score) { return !score || score->isExact(); });
}

/// The limits of a player in a game. The classic game is always solved, as that never takes long,
/// and the levels below `PERFECT` count positions, so that they can be repeated.
inline Limits limitsInPlay(const Rules& rules, Level level, Seconds thinkTime,
                           std::stop_token stop) {
  const bool isTimed = level == Level::PERFECT && rules != Rules{};
  return {isTimed ? std::optional{thinkTime} : std::nullopt, std::move(stop)};
}

/// The number of cores that this process may use.
unsigned usableCores();

}  // namespace connect4
