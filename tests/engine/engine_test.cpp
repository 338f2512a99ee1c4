#include "connect4/engine/engine.hpp"

#include <gmock/gmock.h>
#include <sched.h>

#include "support/games.hpp"
#include "support/generators.hpp"
#include "support/refusal.hpp"

namespace connect4 {
namespace {

using namespace std::chrono_literals;
using test::gameAfter;

class EngineTest : public testing::Test {
 protected:
  int decide(const Game& game, Level level) {
    return engine.chooseMove(game, level, random, unlimited).column;
  }

  Engine engine;
  std::mt19937_64 random{1};
  Limits unlimited{.time = std::nullopt};
  Limits hasty{.time = 1ms};
};

TEST_F(EngineTest, EveryLevelWinsInOneAndBlocksALossInOne) {
  const Rules wide{{.rows = 30, .columns = 300}};
  for (const Level level : {Level::EASY, Level::MEDIUM, Level::HARD, Level::PERFECT}) {
    EXPECT_EQ(decide(gameAfter("717171"), level), 6);
    EXPECT_EQ(decide(gameAfter("71717"), level), 6);
    EXPECT_EQ(decide(gameAfter("3 200 3 201 3", wide), level), 2);
    EXPECT_EQ(decide(gameAfter("7 1 4 7 1 5 7 2", Rules{{.players = 3}}), level), 6);
  }
}

// Nobody can win at once here, so each level has to search to see that a disc in column 4 lets
// Yellow complete the second row.
TEST_F(EngineTest, NoLevelAboveEasyLetsTheOtherWinOnTop) {
  const Game game = gameAfter("11227373");
  ASSERT_EQ(engine.analyze(game, unlimited).columns[3].value_or(Outcome{}).lastMove, 10);
  for (const Level level : {Level::MEDIUM, Level::HARD, Level::PERFECT}) {
    for (int trial = 0; trial < 20; ++trial) {
      EXPECT_NE(decide(game, level), 3);
    }
  }
}

TEST_F(EngineTest, NoLevelAboveEasyStopsALaterPlayerByLettingTheNextOneWin) {
  const Game game =
      gameAfter("54312424", Rules{{.rows = 4, .columns = 5, .connect = 3, .players = 3}});
  for (const Level level : {Level::MEDIUM, Level::HARD, Level::PERFECT}) {
    EXPECT_NE(decide(game, level), 2);
  }
}

TEST_F(EngineTest, EveryLevelPlaysLegallyOnAnyBoard) {
  EXPECT_TRUE(rc::check([&] {
    Game game{test::anyRules(20, 5)};
    RC_PRE(game.rules() != Rules{});
    for (int moves = test::anyOf(0, 60); moves > 0 && !game.isOver(); --moves) {
      game.playMove(test::anyOpenColumn(game));
    }
    if (game.isOver()) {
      game.undo();
    }
    const auto level = static_cast<Level>(test::anyOf(0, 4));
    RC_ASSERT(game.board().canDrop(engine.chooseMove(game, level, random, hasty).column));
  }));
}

TEST_F(EngineTest, EasyOftenMissesATrapOfTwoMovesAndMediumNever) {
  int easyMisses = 0;
  for (int game = 0; game < 100; ++game) {
    const auto misses = [&](Level level) {
      const int column = decide(gameAfter("445"), level);
      return column != 2 && column != 5;
    };
    easyMisses += misses(Level::EASY) ? 1 : 0;
    EXPECT_FALSE(misses(Level::MEDIUM));
  }
  EXPECT_GT(easyMisses, 25);
}

TEST_F(EngineTest, PerfectSelfPlayEndsOnThePromisedMove) {
  for (Game game : {gameAfter("226744515337"), gameAfter("475772722323"),
                    Game{Rules{{.rows = 4, .columns = 6}}}, Game{Rules{{5, 5, 3}}}}) {
    const Outcome promised = engine.analyze(game, unlimited).position;
    while (!game.isOver()) {
      game.playMove(decide(game, Level::PERFECT));
    }
    EXPECT_TRUE(game.state().winner());
    EXPECT_EQ(game.moveCount(), promised.lastMove);
  }
}

TEST_F(EngineTest, EstimatesOnlyWhereItMust) {
  EXPECT_FALSE(engine.analyze(Game{Rules{{.rows = 7, .columns = 9}}}, hasty).position.isExact);
  EXPECT_TRUE(engine.bestMove(Game{Rules{{.players = 3}}}, hasty).isEstimate);
  const Game winsAtOnce = gameAfter("156167", Rules{{.connect = 3, .players = 3}});
  EXPECT_FALSE(engine.bestMove(winsAtOnce, hasty).isEstimate);
  EXPECT_TRUE(engine.analyze(gameAfter("226744515337"), unlimited).position.isExact);
}

TEST_F(EngineTest, EachQuestionIsOneCall) {
  EXPECT_EQ(engine.score(gameAfter("4453")), -2);
  EXPECT_EQ(engine.bestMove(Game{}).column, 3);
  EXPECT_EQ(engine.analyze(gameAfter("4453")).bestColumns(), (std::vector{2, 5, 6}));
}

TEST_F(EngineTest, RefusesWhatHasNoAnswer) {
  const Game won = gameAfter(test::kRedWins);
  EXPECT_THROW(engine.score(won), GameIsOver);
  EXPECT_THROW(engine.bestMove(won), GameIsOver);
  EXPECT_THROW(engine.analyze(won), GameIsOver);
  EXPECT_THAT([&] { engine.score(Game{Rules{{20, 20}}}); }, test::refuses("at most 128"));
  EXPECT_THROW(engine.score(Game{Rules{{.players = 3}}}), Unsolvable);
  const std::vector mixed{Game{}, Game{Rules{{4, 4}}}};
  EXPECT_THAT([&] { engine.solve(mixed, {}, {}); }, test::refuses("the same rules"));
}

TEST_F(EngineTest, ASearchThatIsStoppedReturnsWhatItHas) {
  std::stop_source stop;
  const Limits untilStopped{std::nullopt, stop.get_token()};
  const Game game{Rules{{9, 9}}};
  const auto scores =
      engine.solve({&game, 1}, {}, untilStopped, [&](const auto&...) { stop.request_stop(); });
  EXPECT_LT(scores[0][0].value_or(Bounds{}).high, kInfinity);
  EXPECT_FALSE(isExact(scores[0]));
  for (const int side : {9, 20}) {
    const Game threat = gameAfter("1 2 1 2 1 2", Rules{{side, side}});
    EXPECT_EQ(engine.analyze(threat, untilStopped).bestColumns(), std::vector{0});
  }
}

#ifdef __linux__
TEST(Cores, AreThoseThatTheProcessMayUse) {
  cpu_set_t before;
  cpu_set_t one{};
  ASSERT_EQ(sched_getaffinity(0, sizeof before, &before), 0);
  CPU_SET(sched_getcpu(), &one);
  ASSERT_EQ(sched_setaffinity(0, sizeof one, &one), 0);
  EXPECT_EQ(usableCores(), 1U);
  sched_setaffinity(0, sizeof before, &before);
}
#endif

}  // namespace
}  // namespace connect4
