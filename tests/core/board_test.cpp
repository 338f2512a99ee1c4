#include "connect4/core/board.hpp"

#include <gtest/gtest.h>

#include <string>

#include "connect4/core/errors.hpp"

namespace connect4 {
namespace {

/// Rows are given top first, as they are drawn.
Board boardOf(const std::vector<std::string>& rows, int connect) {
  Board board{Rules{{.rows = static_cast<int>(rows.size()),
                     .columns = static_cast<int>(rows[0].size()),
                     .connect = connect}}};
  for (int row = board.rules().rows() - 1; row >= 0; --row) {
    for (int column = 0; const char disc : rows[row]) {
      if (disc != '.') {
        board.dropDisc(column, disc == 'R' ? Color::RED : Color::YELLOW);
      }
      ++column;
    }
  }
  return board;
}

TEST(Board, StacksDiscsFromTheBottom) {
  Board board{Rules{}};
  EXPECT_EQ(board.dropDisc(3, Color::RED), (Cell{3, 0}));
  EXPECT_EQ(board.dropDisc(3, Color::YELLOW), (Cell{3, 1}));
  EXPECT_EQ(board.at(1, 3), Color::YELLOW);
  EXPECT_EQ(board.at(2, 3), std::nullopt);
}

TEST(Board, RefusesColumnsThatAreFullOrMissing) {
  Board board = boardOf({"R.", "Y."}, 2);
  EXPECT_THROW(board.dropDisc(0, Color::RED), ColumnFull);
  EXPECT_THROW(board.dropDisc(2, Color::RED), NoSuchColumn);
  EXPECT_THROW(board.dropDisc(-1, Color::RED), NoSuchColumn);
  EXPECT_THROW(board.liftDisc(1), Refusal);
}

TEST(Board, IsFullOnlyWithEveryCellTaken) {
  Board board = boardOf({"R.", "YR"}, 2);
  EXPECT_FALSE(board.isFull());
  board.dropDisc(1, Color::RED);
  EXPECT_TRUE(board.isFull());
  board.liftDisc(0);
  EXPECT_FALSE(board.isFull());
}

TEST(Board, FindsALineFromEachOfItsCells) {
  const Board board = boardOf({"R...", "YR..", "YYR.", "YRYR"}, 4);
  const std::vector<Cell> line{{0, 3}, {1, 2}, {2, 1}, {3, 0}};
  for (const Cell cell : line) {
    EXPECT_TRUE(board.checkWin(cell.row, cell.column));
    EXPECT_EQ(board.winningCells(cell.row, cell.column), line);
  }
  EXPECT_FALSE(board.checkWin(0, 0));
}

TEST(Board, EmptyAndMissingCellsWinNothing) {
  const Board board = boardOf({"....", "RRRR"}, 4);
  EXPECT_FALSE(board.checkWin(1, 0));
  EXPECT_FALSE(board.checkWin(-1, 0));
  EXPECT_FALSE(board.checkWin(0, 4));
  EXPECT_TRUE(board.winningCells(1, 0).empty());
}

TEST(Board, ALiftedDiscIsInNoLine) {
  Board board = boardOf({"RRRR"}, 4);
  board.liftDisc(3);
  EXPECT_FALSE(board.checkWin(0, 0));
}

TEST(Board, ListsTheCellWhereLinesCrossOnce) {
  EXPECT_EQ(boardOf({"YRY", "RRR", "YRY"}, 3).winningCells(1, 1),
            (std::vector<Cell>{{0, 1}, {1, 0}, {1, 1}, {1, 2}, {2, 1}}));
}

}  // namespace
}  // namespace connect4
