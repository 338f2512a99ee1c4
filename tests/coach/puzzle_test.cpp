#include "coach/puzzle.hpp"

#include <gtest/gtest.h>

#include "support/games.hpp"

namespace connect4::coach {
namespace {

const Limits kNoLimit{.time = std::nullopt};

void checkPuzzle(const Rules& rules, int depth) {
  Engine engine;
  const Puzzle puzzle = PuzzleMaker{rules, std::mt19937_64(depth)}
                            .make(engine, depth, kNoLimit)
                            .value_or(Puzzle{Game{}, 0});
  const Analysis analysis = Engine{}.analyzeBest(puzzle.game, kNoLimit);
  const std::vector<int> solution = solutionOf(engine, puzzle, kNoLimit);
  EXPECT_EQ(puzzle.game.seatToMove(), 0);
  EXPECT_EQ(analysis.position.lastMove, puzzle.game.moveCount() + 2 * depth - 1);
  ASSERT_EQ(std::ssize(solution), 2 * depth - 1);
  EXPECT_EQ(analysis.bestColumns(), std::vector{solution.front()});
  EXPECT_EQ(replay(puzzle.game, solution).state(), GameState::RED_WINS);
}

TEST(Puzzles, HaveOneFastestWinOfTheDepthAskedFor) {
  for (int depth = 1; depth <= kDeepestPuzzle; ++depth) {
    checkPuzzle({}, depth);
  }
  checkPuzzle(Rules{{7, 9, 4}}, 3);
  checkPuzzle(Rules{{4, 5, 3}}, 2);
}

TEST(Puzzles, RunOutRatherThanRepeat) {
  Engine engine;
  PuzzleMaker maker{Rules{{1, 3, 2}}, std::mt19937_64{}};
  EXPECT_TRUE(maker.make(engine, 2, kNoLimit));
  EXPECT_FALSE(maker.make(engine, 2, {Seconds{0.02}}));
  EXPECT_FALSE(maker.make(engine, 3, kNoLimit));
}

TEST(Puzzles, ComeFromTheWinsThatWereMissed) {
  const Game game = test::gameAfter("445511");
  const std::vector<Puzzle> puzzles = missedWins({game, Engine{}.review(game, kNoLimit)});
  ASSERT_EQ(puzzles.size(), 1);
  EXPECT_EQ(formatMoveList(puzzles[0].game), "4455");
  EXPECT_EQ(puzzles[0].winsIn, 2);
}

}  // namespace
}  // namespace connect4::coach
