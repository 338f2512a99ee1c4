#include <gtest/gtest.h>

#include <numeric>
#include <string>
#include <unordered_set>

#include "connect4/core/game.hpp"

namespace connect4 {
namespace {

std::string pictureOf(const Board& board) {
  std::string picture;
  for (int column = 0; column < board.rules().columns(); ++column) {
    for (int row = 0; row < board.height(column); ++row) {
      picture += board.at(row, column) == Color::RED ? 'R' : 'Y';
    }
    picture += '|';
  }
  return picture;
}

void count(Game& game, std::unordered_set<std::string>& seen, std::vector<int>& byMoves) {
  if (!seen.insert(pictureOf(game.board())).second) {
    return;
  }
  ++byMoves[game.moveCount()];
  if (game.isOver() || game.moveCount() + 1 == std::ssize(byMoves)) {
    return;
  }
  for (int column = 0; column < game.rules().columns(); ++column) {
    if (game.board().canDrop(column)) {
      game.playMove(column);
      count(game, seen, byMoves);
      game.undo();
    }
  }
}

std::vector<int> distinctPositions(const Rules& rules, int maxMoves) {
  Game game{rules};
  std::unordered_set<std::string> seen;
  std::vector<int> byMoves(maxMoves + 1);
  count(game, seen, byMoves);
  return byMoves;
}

// Both counts are published in markus7800/Connect4-Strong-Solver.
TEST(PositionCount, MatchesThePublishedOpeningOfTheClassicBoard) {
  EXPECT_EQ(distinctPositions(Rules{}, 8),
            (std::vector{1, 7, 49, 238, 1120, 4263, 16422, 54859, 184275}));
}

TEST(PositionCount, MatchesThePublishedTotalOfFourByFour) {
  const std::vector<int> counts = distinctPositions(Rules{{.rows = 4, .columns = 4}}, 16);
  EXPECT_EQ(std::reduce(counts.begin(), counts.end()), 161029);
}

}  // namespace
}  // namespace connect4
