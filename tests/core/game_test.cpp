#include "connect4/core/game.hpp"

#include <gtest/gtest.h>

#include "support/games.hpp"

namespace connect4 {
namespace {

using test::gameAfter;
using test::movesOf;

struct WholeGame {
  std::string_view shows;
  Rules::Values rules;
  std::string_view moves;
  GameState state;
  std::size_t winningCells;
};

TEST(Game, PlaysWholeGames) {
  const std::vector<WholeGame> games{
      {"a row", {6, 7, 4}, "4 4 5 5 6 6 7", GameState::RED_WINS, 4},
      {"a column at the right edge", {6, 7, 4}, "7 1 7 1 7 1 7", GameState::RED_WINS, 4},
      {"a rising diagonal", {6, 7, 4}, "1 2 2 3 3 4 3 4 4 7 4", GameState::RED_WINS, 4},
      {"a gap filled: five cells, one win", {6, 7, 4}, "1 1 2 2 4 4 5 5 3", GameState::RED_WINS, 5},
      {"two lines at once",
       {6, 7, 4},
       "5 5 3 4 5 7 3 4 3 3 5 5 1 7 2 4 2 1 1 1 1 2 3 2 6 4",
       GameState::YELLOW_WINS,
       7},
      {"the marked line is as long as the rule",
       {6, 9, 5},
       "1 1 2 2 3 3 4 4 5",
       GameState::RED_WINS,
       5},
      {"the last cell wins", {3, 3, 3}, "3 2 2 3 1 3 1 2 1", GameState::RED_WINS, 5},
      {"the last cell wins",
       {6, 7, 4},
       "2 7 2 2 7 7 3 3 1 4 2 2 2 6 5 4 6 7 6 7 7 3 4 5 6 6 1 3 3 1 1 5 6 4 5 4 1 3 4 1 5 5",
       GameState::YELLOW_WINS,
       4},
      {"a draw", {3, 3, 3}, "1 2 3 3 1 1 3 2 2", GameState::DRAW, 0},
      {"a draw",
       {6, 7, 4},
       "2 5 7 7 7 1 3 1 4 7 4 4 6 4 7 2 1 4 4 5 6 6 1 7 2 3 3 6 1 3 3 1 3 2 2 6 6 5 5 2 5 5",
       GameState::DRAW,
       0},
      {"no line from one row into the next", {6, 7, 4}, "6 1 7 2 1 4 2", GameState::IN_PROGRESS, 0},
      {"no line from one column into the next",
       {6, 7, 4},
       "1 1 2 1 2 1 1 2 1",
       GameState::IN_PROGRESS,
       0},
      {"two-digit columns", {6, 12, 4}, "9 1 10 1 11 1 12", GameState::RED_WINS, 4},
      {"a third seat", {6, 7, 3, 3}, "1 2 7 2 1 7 4 4 7", GameState::wonBy(Color::GREEN), 3},
  };
  for (const WholeGame& expected : games) {
    const Game game = gameAfter(expected.moves, Rules{expected.rules});
    EXPECT_EQ(game.state(), expected.state) << expected.shows;
    EXPECT_EQ(game.winningCells().size(), expected.winningCells) << expected.shows;
  }
}

TEST(Game, ARefusedMoveChangesNothing) {
  Game game = gameAfter("1111112");
  game.undo();
  EXPECT_THROW(game.playMove(0), ColumnFull);
  EXPECT_THROW(game.playMove(7), NoSuchColumn);
  EXPECT_EQ(game.moveCount(), 6);
  EXPECT_EQ(game.currentPlayer().color, Color::RED);
  EXPECT_TRUE(game.redo());
}

TEST(Game, IgnoresMovesAfterTheEnd) {
  Game game = gameAfter(test::kRedWins);
  EXPECT_EQ(game.playMove(0), GameState::RED_WINS);
  EXPECT_EQ(game.playMove(99), GameState::RED_WINS);
  EXPECT_EQ(game.moveCount(), 7);
}

TEST(Game, UndoesAndRedoesAWin) {
  Game game = gameAfter(test::kRedWins);
  ASSERT_TRUE(game.undo());
  EXPECT_EQ(game.state(), GameState::IN_PROGRESS);
  EXPECT_EQ(game.currentPlayer().color, Color::RED);
  ASSERT_TRUE(game.redo());
  EXPECT_EQ(game.state(), GameState::RED_WINS);
  EXPECT_FALSE(game.redo());
}

TEST(Game, ANewMoveForgetsUndoneOnes) {
  Game game = gameAfter("123");
  game.undo();
  game.undo();
  game.playMove(1);
  EXPECT_FALSE(game.redo());
  EXPECT_EQ(movesOf(game), (std::vector{0, 1}));
}

TEST(Game, NeedsAPlayerForEachSeat) {
  EXPECT_THROW(Game(Rules{}, defaultPlayers(3)), InvalidSetting);
}

}  // namespace
}  // namespace connect4
