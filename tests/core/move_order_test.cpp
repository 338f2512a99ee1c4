#include "connect4/core/move_order.hpp"

#include <gtest/gtest.h>

#include "support/games.hpp"
#include "support/generators.hpp"
#include "support/refusal.hpp"

namespace connect4 {
namespace {

using test::refuses;

TEST(MoveOrder, ReachesTheDiscsOfAnyUnfinishedGame) {
  EXPECT_TRUE(rc::check([] {
    Game game{test::anyRules(20, 4)};
    for (int tries = test::anyOf(0, 400); tries > 0; --tries) {
      if (game.playMove(test::anyOpenColumn(game)) != GameState::IN_PROGRESS) {
        game.undo();
      }
    }
    const Game found = replay(Game{game.rules()}, findMoveOrder(game.board()));
    for (int cell = 0; cell < game.rules().cells(); ++cell) {
      const auto [row, column] = std::div(cell, game.rules().columns());
      RC_ASSERT(found.board().at(row, column) == game.board().at(row, column));
    }
  }));
}

TEST(MoveOrder, SaysWhyThereIsNone) {
  Board board{Rules{}};
  board.dropDisc(0, Color::YELLOW);
  EXPECT_THAT([&] { findMoveOrder(board); }, refuses("cannot have 0 and 1 discs"));
  board.dropDisc(0, Color::RED);
  EXPECT_THAT([&] { findMoveOrder(board); }, refuses("no order of moves"));
}

}  // namespace
}  // namespace connect4
