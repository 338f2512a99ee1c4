#pragma once

#include <set>

#include "coach/review.hpp"
#include "connect4/engine/deadline.hpp"

// All of this is for boards that the solver holds, and proven by it.
namespace connect4::coach {

inline constexpr int kDeepestPuzzle = 10;

/// The player to move wins in so many of their own moves, and no fewer.
struct Puzzle {
  Game game;
  int winsIn;
};

/// The moves of either side that keep to a win on move `lastMove`, in a game that is heading for
/// it: the winner's fastest, and the loser's longest. None if the search is stopped.
std::vector<int> movesOnCourse(Engine& engine, const Game& game, int lastMove,
                               const Limits& limits);

inline int lastMoveOf(const Puzzle& puzzle) {
  return puzzle.game.moveCount() + 2 * puzzle.winsIn - 1;
}

/// One way to the win, against the longest defence.
std::vector<int> solutionOf(Engine& engine, const Puzzle& puzzle, const Limits& limits);

/// The wins of up to `kDeepestPuzzle` moves that were missed or thrown away.
std::vector<Puzzle> missedWins(const Review& review);

/// Finds puzzles for Red in games between the levels. Each has just one fastest first move, and
/// none comes twice, nor as its mirror image.
class PuzzleMaker {
 public:
  PuzzleMaker(const Rules& rules, const std::mt19937_64& random) : rules_(rules), random_(random) {}

  /// Empty if the limits pass first.
  std::optional<Puzzle> make(Engine& engine, int winsIn, const Limits& limits);

 private:
  std::optional<Game> searchOneGame(Engine& engine, int winsIn, const Deadline& deadline);
  std::optional<Game> shortened(Engine& engine, Game game, int winsIn, const Limits& limits);
  bool isNew(const Board& board);

  Rules rules_;
  std::mt19937_64 random_;
  std::set<std::string> seen_;
};

}  // namespace connect4::coach
