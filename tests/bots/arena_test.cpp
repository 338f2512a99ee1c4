#include "arena/arena.hpp"

#include <gtest/gtest.h>

#include "support/games.hpp"

namespace connect4::arena {
namespace {

using test::gameAfter;

TEST(Openings, DifferAndAreNotDecidedWithinThreeMoves) {
  Engine engine;
  Openings openings{Rules{}, 300, std::mt19937_64{1}};
  std::set<std::string> seen;
  for (int count = 0; count < 300; ++count) {
    const Game game = openings.next();
    EXPECT_TRUE(seen.insert(formatMoveList(game)).second);
    const int lastMove = engine.analyze(game).position.lastMove;
    EXPECT_TRUE(lastMove == 0 || lastMove > game.moveCount() + 6) << formatMoveList(game);
  }
}

TEST(Openings, ExistOnAnyBoard) {
  for (const Rules::Values values :
       {Rules::Values{1, 2, 2}, {6, 7, 2}, {9, 1, 4}, {3, 3, 3}, {50, 300, 5}}) {
    Openings openings{Rules{values}, 20, std::mt19937_64{1}};
    for (int count = 0; count < 20; ++count) {
      EXPECT_FALSE(openings.next().isOver());
    }
  }
}

TEST(Accuracy, FindsTheMovesThatChangeTheOutcome) {
  Engine engine;
  const std::vector<Mistake> mistakes = findMistakes(engine, gameAfter("4433215"), 0, {});
  ASSERT_EQ(mistakes.size(), 2U);
  EXPECT_EQ(formatMoveList(mistakes[0].game), "443");
  EXPECT_EQ(mistakes[1].before - mistakes[1].after, 2);
  EXPECT_EQ(findMistakes(engine, gameAfter("4433215"), 3, {}).size(), 1U);
}

TEST(Elo, FollowsThePointsAndIsFiniteAfterASweep) {
  const Elo ahead = eloOf({70, 10, 20});
  EXPECT_NEAR(ahead.difference, 190.8, 0.1);
  EXPECT_NEAR(ahead.low, 116, 1);
  EXPECT_NEAR(ahead.high, 262, 1);
  const Elo sweep = eloOf({100, 0, 0});
  EXPECT_GT(sweep.low, 400);
  EXPECT_LT(sweep.high, 2000);
  EXPECT_NEAR(eloOf({0, 0, 100}).high, -sweep.low, 1e-6);
  EXPECT_GT(eloOf({0, 10, 0}).high, 0);
}

TEST(Elo, TheIntervalHoldsTheTruthNineteenTimesInTwenty) {
  std::mt19937 random{1};
  int held = 0;
  for (int match = 0; match < 2000; ++match) {
    Results results;
    for (int game = 0; game < 60; ++game) {
      const auto roll = random() % 10;
      results.wins += roll < 7 ? 1 : 0;
      results.draws += roll == 7 ? 1 : 0;
      results.losses += roll > 7 ? 1 : 0;
    }
    held += eloOf(results).low < 190.8 && 190.8 < eloOf(results).high ? 1 : 0;
  }
  EXPECT_NEAR(held, 1900, 50);
}

TEST(Standings, CreditEachEntrantInEitherSeat) {
  Standings standings;
  standings.add({.number = 1,
                 .game = gameAfter(test::kRedWins),
                 .openingLength = 3,
                 .mistakes = std::vector<Mistake>{{gameAfter("4455"), 0, -1}}});
  standings.add({.number = 2,
                 .game = gameAfter("44"),
                 .openingLength = 2,
                 .forfeit = bots::BotFailure{"", ""}});
  const auto& [a, b] = standings.entrants;
  EXPECT_EQ(a.bySeat[0].losses + a.bySeat[1].losses, 2);
  EXPECT_EQ(b.bySeat[0].wins, 1);
  EXPECT_EQ(a.forfeits, 1);
  EXPECT_EQ(b.forfeits, 0);
  EXPECT_EQ(a.accuracy(), 0.5);
  EXPECT_EQ(b.accuracy(), 1);
}

}  // namespace
}  // namespace connect4::arena
