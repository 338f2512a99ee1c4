#include "engine/exact/solver.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <stdexcept>

#include "engine/exact/reference.hpp"
#include "support/games.hpp"

namespace connect4::exact {
namespace {

using namespace test;
using Options = Engine::Options;
using testing::ElementsAre;

constexpr Options kNoBook{.threads = 1, .useBook = false};
constexpr Options kThreeThreads{.threads = 3, .useBook = false};

std::vector<Game> middleGames() {
  std::vector<Game> games;
  for (const char* moves : {"226744515337", "35236467", "475772722323", "44455554221", "112233",
                            "1234567123", "7654321765432"}) {
    games.push_back(gameAfter(moves));
  }
  return games;
}

TEST(Solver, HoldsTwoPlayersOnUpTo128Bits) {
  EXPECT_TRUE(Solver::canHold(Rules{{.rows = 7, .columns = 16}}));
  EXPECT_TRUE(Solver::canHold(Rules{{.rows = 127, .columns = 1}}));
  EXPECT_FALSE(Solver::canHold(Rules{{.rows = 2, .columns = 43}}));
  EXPECT_FALSE(Solver::canHold(Rules{{.players = 3}}));
  EXPECT_THROW(Solver(Rules{{.players = 3}}, {}), Unsolvable);
}

TEST(Solver, ScoresPositionsThatAPublicBookHadWrong) {
  for (const Options& options : {kNoBook, Options{}}) {
    Solver solver({}, options);
    EXPECT_EQ(scoreOf(solver, gameAfter("226744515337")), 7);
    EXPECT_EQ(scoreOf(solver, gameAfter("475772722323")), 4);
  }
}

// In these, a line of the follow-up lies under one of its threats, which must not hasten the win.
TEST(Solver, TimesAWinByZugzwang) {
  Solver solver({}, kNoBook);
  const std::vector games{gameAfter("444374327546"), gameAfter("734447327"),
                          gameAfter("123332221121")};
  EXPECT_THAT(scoresOf(solver, games), ElementsAre(2, -2, 2));
}

TEST(Solver, FindsThePublishedOutcomes) {
  struct Published {
    int columns;
    int rows;
    int score;
  };
  // A second player's win on the last move scores -1, and the first's on the last but one 1.
  for (const auto [columns, rows, score] : std::initializer_list<Published>{{4, 4, 0},
                                                                            {5, 4, 0},
                                                                            {7, 4, 0},
                                                                            {5, 5, 0},
                                                                            {6, 5, 0},
                                                                            {5, 6, 0},
                                                                            {6, 4, -1},
                                                                            {8, 4, -1}}) {
    const Rules rules{{.rows = rows, .columns = columns}};
    Solver solver(rules, {});
    EXPECT_EQ(scoreOf(solver, Game{rules}), score) << columns << "x" << rows;
  }
}

RC_GTEST_PROP(Solver, ScoresMirrorsAlike, ()) {
  const Game game = anyGameLeaving({}, anyOf(16, 26));
  Game mirrored;
  for (const int column : game.moves()) {
    mirrored.playMove(6 - column);
  }
  Solver solver({}, kNoBook);
  Solver other({}, kNoBook);
  RC_ASSERT(scoreOf(solver, game) == scoreOf(other, mirrored));
}

RC_GTEST_PROP(Solver, PerfectPlayEndsOnThePromisedMove, ()) {
  const Rules rules{{anyOf(4, 7), anyOf(4, 10), 4, 2}};
  Game game = anyGameLeaving(rules, anyOf(10, 22));
  RC_PRE(rules.cells() - game.moveCount() <= 24);
  Solver solver(rules, kNoBook);
  const auto scoreOfMove = [&](int column) {
    Game next = game;
    next.playMove(column);
    return next.isOver() ? Minimax::finalScore(next) : -scoreOf(solver, next);
  };
  // Each side in turn must find a move that keeps the score, down to the one that ends the game.
  for (int promised = scoreOf(solver, game); !game.isOver(); promised = -promised) {
    std::pair best{-kInfinity, 0};
    for (int column = 0; column < rules.columns(); ++column) {
      if (game.board().canDrop(column)) {
        best = std::max(best, {scoreOfMove(column), column});
      }
    }
    RC_ASSERT(best.first == promised);
    game.playMove(best.second);
  }
}

TEST(Solver, ThreadsGiveTheSameScoresInOrder) {
  const std::vector<Game> games = middleGames();
  Solver alone({}, kNoBook);
  const std::vector<int> expected = scoresOf(alone, games);

  Solver batched({}, kThreeThreads);
  EXPECT_EQ(scoresOf(batched, games), expected);
  Solver cramped({}, {.threads = 3, .memoryBytes = 1, .useBook = false});
  EXPECT_EQ(scoresOf(cramped, games), expected);
  Solver oneByOne({}, kThreeThreads);
  for (std::size_t index = 0; index < games.size(); ++index) {
    EXPECT_EQ(scoreOf(oneByOne, games[index]), expected[index]);
  }
}

TEST(Solver, GivesSignsWhenAsked) {
  Solver solver({}, kNoBook);
  const std::vector games{gameAfter("226744515337"), gameAfter("4455"), gameAfter("44553")};
  EXPECT_THAT(scoresOf(solver, games, Precision::SIGN), ElementsAre(1, 1, -1));
}

TEST(Solver, ReportsBoundsThatCloseInOnTheScore) {
  Solver solver({}, kThreeThreads);
  const Game game = gameAfter("475772722323");
  std::vector<Bounds> reports;
  solver.solve({&game, 1}, Precision::EXACT, {},
               [&](std::size_t, Bounds bounds) { reports.push_back(bounds); });
  ASSERT_GT(reports.size(), 1U);
  Bounds previous{-kInfinity, kInfinity};
  for (const Bounds bounds : reports) {
    EXPECT_EQ(bounds.narrowedBy(previous), bounds);
    EXPECT_EQ(bounds.narrowedBy({4, 4}), (Bounds{4, 4}));
    previous = bounds;
  }
}

TEST(Solver, StopsWhenAskedAndIsStillRightAfterwards) {
  Solver solver({}, kThreeThreads);
  const Game start = gameAfter("47");
  const std::stop_source stop;
  Bounds known;
  solver.solve({&start, 1}, Precision::EXACT, Deadline{{std::nullopt, stop.get_token()}},
               [&](std::size_t, Bounds bounds) {
                 known = bounds;
                 if (bounds.high - bounds.low < 12) {
                   std::stop_source{stop}.request_stop();
                 }
               });
  EXPECT_TRUE(stop.stop_requested());
  EXPECT_FALSE(known.isExact());
  EXPECT_EQ(scoreOf(solver, gameAfter("475772722323")), 4);
}

TEST(Solver, PassesOnAnExceptionFromItsCallback) {
  Solver solver({}, kThreeThreads);
  const auto failing = [](std::size_t, Bounds) { throw std::runtime_error("full"); };
  EXPECT_THROW(solver.solve(middleGames(), Precision::EXACT, {}, failing), std::runtime_error);
}

TEST(Solver, FinishesAnEmptyBatch) {
  Solver solver({}, {});
  EXPECT_THAT(scoresOf(solver, {}), ElementsAre());
}

}  // namespace
}  // namespace connect4::exact
