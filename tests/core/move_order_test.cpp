#include "connect4/core/move_order.hpp"

#include <gtest/gtest.h>

#include <set>

#include "support/games.hpp"
#include "support/generators.hpp"
#include "support/refusal.hpp"

namespace connect4 {
namespace {

using test::refuses;

TEST(MoveOrder, ReachesTheDiscsOfAnyGame) {
  EXPECT_TRUE(rc::check([] {
    const Game game = test::anyLongGame(test::anyRules(20, 4));
    RC_ASSERT(test::sameDiscs(replay(Game{game.rules()}, findMoveOrder(game.board())), game));
  }));
}

using Piles = std::vector<std::vector<Color>>;

void addReachable(Game& game, Piles& piles, std::set<Piles>& reachable) {
  if (!reachable.insert(piles).second || game.isOver()) {
    return;
  }
  for (int column = 0; column < game.rules().columns(); ++column) {
    if (game.board().canDrop(column)) {
      piles[column].push_back(game.currentPlayer().color);
      game.playMove(column);
      addReachable(game, piles, reachable);
      game.undo();
      piles[column].pop_back();
    }
  }
}

TEST(MoveOrder, IsFoundForJustTheBoardsThatPlayCanReach) {
  const Rules rules{{3, 4, 3}};
  Game game{rules};
  Piles piles(4);
  std::set<Piles> reachable;
  addReachable(game, piles, reachable);

  // The bits of a number below its highest one are a pile.
  std::size_t found = 0;
  for (int code = 0; code < 15 * 15 * 15 * 15; ++code) {
    Board board{rules};
    piles.assign(4, {});
    for (int column = 0, rest = code; column < 4; ++column, rest /= 15) {
      for (int pile = rest % 15 + 1; pile > 1; pile /= 2) {
        board.dropDisc(column, piles[column].emplace_back(colorOf(pile % 2)));
      }
    }
    try {
      replay(Game{rules}, findMoveOrder(board));
      found += reachable.contains(piles) ? 1 : reachable.size();
    } catch (const Refusal&) {
      ASSERT_FALSE(reachable.contains(piles));
    }
  }
  EXPECT_EQ(found, reachable.size());
}

TEST(MoveOrder, EndsWithTheLastMoveIfThatIsKnown) {
  const Board board = test::gameAfter("1234").board();
  EXPECT_EQ(findMoveOrder(board, 1).back(), 1);
  EXPECT_EQ(findMoveOrder(board, 3).back(), 3);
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
