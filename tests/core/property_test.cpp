#include <gtest/gtest.h>

#include <set>

#include "connect4/core/document.hpp"
#include "connect4/core/game.hpp"
#include "support/games.hpp"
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

/// The moves that survive, and those that `redo` would bring back.
struct History {
  std::vector<int> played;
  std::vector<int> undone;
};

bool moveLast(std::vector<int>& from, std::vector<int>& to) {
  if (from.empty()) {
    return false;
  }
  to.push_back(from.back());
  from.pop_back();
  return true;
}

TEST(GameProperty, AnyHistoryEqualsPlayingItsSurvivingMoves) {
  EXPECT_TRUE(rc::check([] {
    const Rules rules = test::anyRules(12, test::anyOf(0, 1) == 0 ? 3 : Rules::kMaxPlayers);
    Game game{rules};
    History history;
    std::string saved = toDocument(game);
    std::vector<int> savedMoves;
    for (int step = 0; step < 80; ++step) {
      const int action = test::anyOf(0, 19);
      if (action < 4) {
        RC_ASSERT(game.undo() == moveLast(history.played, history.undone));
      } else if (action < 7) {
        RC_ASSERT(game.redo() == moveLast(history.undone, history.played));
      } else if (action < 9) {
        saved = toDocument(game);
        savedMoves = history.played;
      } else if (action < 10) {
        game = fromDocument(saved);
        history = {savedMoves, {}};
      } else if (!game.isOver()) {
        history.played.push_back(test::anyOpenColumn(game));
        history.undone.clear();
        game.playMove(history.played.back());
      }
    }
    RC_ASSERT(toDocument(game) == toDocument(replay(Game{rules}, history.played)));
  }));
}

}  // namespace
}  // namespace connect4
