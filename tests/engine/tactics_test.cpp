#include "engine/tactics.hpp"

#include <gtest/gtest.h>

#include "plain_prover.hpp"
#include "support/games.hpp"

namespace connect4 {
namespace {

using test::anyOf;

void checkAgainstPlainProver(const Game& game, int moves) {
  const Tactics tactics = findTactics(game, {.moves = moves, .stopsAtWin = false});
  for (int column = 0; column < game.rules().columns(); ++column) {
    int shortest = 0;
    for (int length = 1; length <= moves && shortest == 0 && game.board().canDrop(column);
         ++length) {
      shortest = test::isWonBy(game.moveCount() + length, game, column) ? length : 0;
    }
    RC_ASSERT(tactics.lengths[column] == shortest);
  }
}

TEST(Tactics, AreThoseOfAPlainProver) {
  EXPECT_TRUE(rc::check([] {
    const Rules rules = test::anyRules(7, 4);
    const Game game = test::anyClusteredGame(rules, anyOf(0, rules.cells()));
    checkAgainstPlainProver(game, rules.players() == 2 ? 6 : movesUpTo(3, rules));
  }));
}

TEST(Tactics, AreThoseOfAPlainProverWhereMostMovesAreFarAway) {
  EXPECT_TRUE(test::checkBriefly([] {
    const Rules rules{{anyOf(1, 6), anyOf(10, 16), anyOf(3, 5)}};
    checkAgainstPlainProver(test::anyClusteredGame(rules, anyOf(2, 24)), 5);
  }));
  EXPECT_TRUE(test::checkBriefly([] {
    const Rules rules{{anyOf(1, 6), anyOf(17, 200), anyOf(3, 4), anyOf(2, 4)}};
    checkAgainstPlainProver(test::anyClusteredGame(rules, anyOf(2, 40)),
                            rules.columns() < 40 ? 3 : 2);
  }));
}

TEST(Tactics, FindADoubleThreatOnAHugeBoard) {
  const Game game = test::gameAfter("700 1 701 1", Rules{{.rows = 1000, .columns = 1000}});
  std::vector<int> lengths(1000);
  lengths[698] = lengths[701] = 3;
  EXPECT_EQ(findTactics(game, {.moves = 6}).lengths, lengths);
}

TEST(Tactics, OfOneMoveAreFoundWithNoTimeLeft) {
  const Deadline passed{{.time = Seconds{}}};
  const Tactics tactics = findTactics(test::gameAfter("12121"), {.moves = 6, .deadline = passed});
  EXPECT_EQ(tactics.lengths, (std::vector{0, 2, 2, 2, 2, 2, 2}));
  EXPECT_EQ(tactics.searched, 2);
}

}  // namespace
}  // namespace connect4
