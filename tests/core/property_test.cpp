#include <gtest/gtest.h>

#include <set>

#include "connect4/core/game.hpp"
#include "support/generators.hpp"

namespace connect4 {
namespace {

/// The slow, plain way: try every line of the whole board.
std::vector<Cell> scanForLines(const Board& board) {
  const Rules& rules = board.rules();
  std::set<Cell> found;
  for (int index = 0; index < rules.cells(); ++index) {
    const Cell start{index % rules.columns(), index / rules.columns()};
    const std::optional<Color> color = board.at(start.row, start.column);
    for (const Cell step : {Cell{1, 0}, Cell{0, 1}, Cell{1, 1}, Cell{-1, 1}}) {
      std::vector<Cell> line;
      for (int i = 0; i < rules.connect(); ++i) {
        const Cell cell{start.column + i * step.column, start.row + i * step.row};
        if (color && board.at(cell.row, cell.column) == color) {
          line.push_back(cell);
        }
      }
      if (std::ssize(line) == rules.connect()) {
        found.insert(line.begin(), line.end());
      }
    }
  }
  return {found.begin(), found.end()};
}

TEST(GameProperty, AgreesWithAFullBoardScan) {
  EXPECT_TRUE(rc::check([] {
    Game game{test::anyRules(11, 4)};
    for (int move = 0; !game.isOver(); ++move) {
      const GameState state = game.playMove(test::anyOpenColumn(game));
      const std::vector<Cell> lines = scanForLines(game.board());
      const bool full = move + 1 == game.rules().cells();
      const GameState unwon = full ? GameState::DRAW : GameState::IN_PROGRESS;
      const GameState won = GameState::wonBy(colorOf(move % game.rules().players()));
      RC_ASSERT(state == (lines.empty() ? unwon : won));
      RC_ASSERT(game.winningCells() == lines);
    }
  }));
}

}  // namespace
}  // namespace connect4
