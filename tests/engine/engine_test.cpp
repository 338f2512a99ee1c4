#include "connect4/engine/engine.hpp"

#include <gtest/gtest.h>

#include "support/games.hpp"
#include "support/generators.hpp"

namespace connect4 {
namespace {

using namespace std::chrono_literals;
using test::gameAfter;

class EngineTest : public testing::Test {
 protected:
  int decide(const Game& game, Level level) {
    return engine.decide(game, level, random, unwatched).column;
  }

  Engine engine{{.thinkTime = 1h}};
  std::mt19937_64 random{1};
  SearchMonitor unwatched;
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

TEST_F(EngineTest, NoLevelStopsALaterPlayerByLettingTheNextOneWin) {
  const Game game =
      gameAfter("54312424", Rules{{.rows = 4, .columns = 5, .connect = 3, .players = 3}});
  for (const Level level : {Level::EASY, Level::MEDIUM, Level::HARD, Level::PERFECT}) {
    EXPECT_NE(decide(game, level), 2);
  }
}

TEST_F(EngineTest, EveryLevelPlaysLegallyOnAnyBoard) {
  Engine hasty{{.thinkTime = 1ms}};
  EXPECT_TRUE(rc::check([&] {
    Game game{test::anyRules(20, 5)};
    RC_PRE(game.rules() != Rules{});
    for (int moves = test::anyOf(0, 60); moves > 0 && !game.isOver(); --moves) {
      game.playMove(test::anyOpenColumn(game));
    }
    if (game.isOver()) {
      game.undo();
    }
    const auto level = static_cast<Level>(test::anyOf(0, 3));
    RC_ASSERT(game.board().canDrop(hasty.decide(game, level, random, unwatched).column));
  }));
}

TEST_F(EngineTest, EasyOftenMissesATrapOfTwoMovesAndMediumNever) {
  int easyMisses = 0;
  for (int game = 0; game < 100; ++game) {
    const auto misses = [&](Level level) {
      const int column = decide(gameAfter("445"), level);
      return column != 2 && column != 5 && column != 1 && column != 6;
    };
    easyMisses += misses(Level::EASY) ? 1 : 0;
    EXPECT_FALSE(misses(Level::MEDIUM));
  }
  EXPECT_GT(easyMisses, 25);
}

TEST_F(EngineTest, PerfectSelfPlayEndsOnThePromisedMove) {
  for (Game game : {gameAfter("226744515337"), gameAfter("475772722323"),
                    Game{Rules{{.rows = 4, .columns = 6}}}, Game{Rules{{5, 5, 3}}}}) {
    const Outcome promised = engine.analyze(game, unwatched).best();
    while (!game.isOver()) {
      game.playMove(decide(game, Level::PERFECT));
    }
    EXPECT_TRUE(game.state().winner());
    EXPECT_EQ(game.moveCount(), promised.lastMove);
  }
}

TEST_F(EngineTest, EstimatesOnlyWhereItMust) {
  Engine hasty{{.thinkTime = 1ms}};
  EXPECT_TRUE(hasty.analyze(Game{Rules{{.rows = 7, .columns = 9}}}, unwatched).isEstimate);
  EXPECT_TRUE(hasty.analyze(Game{Rules{{.players = 3}}}, unwatched).isEstimate);
  const Game winsAtOnce = gameAfter("156167", Rules{{.connect = 3, .players = 3}});
  EXPECT_FALSE(hasty.decide(winsAtOnce, Level::PERFECT, random, unwatched).isEstimate);
  EXPECT_FALSE(hasty.analyze(gameAfter("226744515337"), unwatched).isEstimate);
}

TEST_F(EngineTest, AMonitorStopsASearchByThrowing) {
  struct Impatient : SearchMonitor {
    void onTick() override { throw std::range_error("enough"); }
  } impatient;
  for (const int side : {9, 20}) {
    EXPECT_THROW(engine.analyze(Game{Rules{{side, side}}}, impatient), std::range_error);
  }
}

}  // namespace
}  // namespace connect4
