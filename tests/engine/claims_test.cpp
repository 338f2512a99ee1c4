#include <gmock/gmock.h>

#include <ranges>

#include "connect4/engine/engine.hpp"
#include "plain_prover.hpp"
#include "support/games.hpp"

// The engine never claims what it has not proven, and misses no short tactic.
namespace connect4 {
namespace {

using namespace std::chrono_literals;
using test::anyOf;
using test::gameAfter;
using testing::ElementsAre;
using Kind = Outcome::Kind;

/// Long enough for the tactics on any machine. The searches that use it end by themselves.
const Limits kAmple{60s};

/// `game` is the position after the move, if the outcome is that of a column.
void checkClaim(const Outcome& outcome, Game game) {
  const int players = game.rules().players();
  if (outcome.kind == Kind::ESTIMATE) {
    RC_ASSERT(outcome.chance > 0 && outcome.chance < 1 && outcome.lastMove == 0 &&
              !outcome.isExact);
  } else if (outcome.kind == Kind::DRAW) {
    for (int seat = 0; seat < players; ++seat) {
      RC_ASSERT_FALSE(test::canForceWin(game, seat, game.rules().cells()));
    }
  } else {
    const int winner = (outcome.lastMove - 1) % players;
    const int moves = outcome.lastMove - game.moveCount();
    RC_ASSERT(test::canForceWin(game, winner, moves));
    if (outcome.isExact && moves >= players) {
      RC_ASSERT_FALSE(test::canForceWin(game, winner, moves - players));
    }
  }
}

/// Checks those that end within `moves`, as the plain prover would take too long on the others.
void checkClaims(const Analysis& analysis, const Game& game, int moves) {
  const auto isShort = [&](const Outcome& outcome) {
    const int end = outcome.kind == Kind::DRAW ? game.rules().cells() : outcome.lastMove;
    return end - game.moveCount() <= moves;
  };
  if (isShort(analysis.position)) {
    checkClaim(analysis.position, game);
  }
  for (int column = 0; const std::optional<Outcome>& outcome : analysis.columns) {
    RC_ASSERT(outcome.has_value() == game.board().canDrop(column));
    if (Game next = game; outcome && isShort(*outcome)) {
      next.playMove(column);
      checkClaim(*outcome, next);
    }
    ++column;
  }
}

TEST(Claims, HoldToTheEndOfTheGame) {
  EXPECT_TRUE(rc::check([] {
    const Rules rules = test::anyRules(6, 4);
    const Game game = test::anyClusteredGame(rules, rules.cells() - anyOf(1, 12));
    Engine engine{{.threads = static_cast<unsigned>(anyOf(1, 2))}};
    checkClaims(engine.analyzeBest(game, {2ms}), game, 13);
    checkClaims(engine.analyze(game, {2ms}), game, 13);
  }));
}

TEST(Claims, HoldOnWideBoards) {
  for (const auto& [columns, moves] : {std::pair{14, 7}, {30, 5}, {200, 3}}) {
    EXPECT_TRUE(test::checkBriefly([&] {
      const Rules rules{{anyOf(2, 12), anyOf(columns / 2, columns), anyOf(3, 4), anyOf(2, 4)}};
      const Game game = test::anyClusteredGame(rules, anyOf(2, 30));
      checkClaims(Engine{}.analyze(game, {5ms}), game, moves);
    }));
  }
}

TEST(Claims, OfAReviewHold) {
  EXPECT_TRUE(rc::check([] {
    Game game{test::anyRules(5, 3)};
    while (!game.isOver()) {
      game.playMove(test::anyOpenColumn(game));
    }
    const std::vector<ReviewedMove> moves = Engine{}.review(game, {2ms});
    for (const ReviewedMove& move : moves | std::views::reverse) {
      if (game.rules().cells() - game.moveCount() < 11) {
        checkClaim(move.after, game);
        game.undo();
        checkClaim(move.before, game);
      }
    }
  }));
}

TEST(Claims, OfTheBestColumnsAreTheSolvers) {
  EXPECT_TRUE(rc::check([] {
    const Rules rules = test::anyRules(7, 2);
    const Game game = test::anyClusteredGame(rules, rules.cells() - anyOf(1, 22));
    RC_PRE(rules.cells() - game.moveCount() < 28);
    const Engine::Scores scores = Engine{}.solve({&game, 1}, {.everyColumn = true}, kAmple)[0];
    const Analysis analysis = Engine{}.analyzeBest(game, kAmple);
    const int best = Engine{}.score(game);
    RC_ASSERT(analysis.position.score(rules) == best);
    for (int column = 0; column < rules.columns(); ++column) {
      RC_ASSERT((std::ranges::count(analysis.bestColumns(), column) == 1) ==
                (scores[column] == Bounds::exactly(best)));
    }
    RC_ASSERT(scores[Engine{}.bestMove(game, kAmple).column] == Bounds::exactly(best));
  }));
}

TEST(Sharpness, HardAndPerfectTakeTheShortestWinAndAvoidALossInTwo) {
  EXPECT_TRUE(rc::check([] {
    const Rules rules{{anyOf(2, 20), anyOf(4, 8), anyOf(3, 4), anyOf(2, 3)}};
    const Game game = test::anyClusteredGame(rules, anyOf(2, 20));
    const auto shortest = [&](int column, bool isOwn, int most) {
      for (int moves = 1; moves <= most; ++moves) {
        if ((moves % rules.players() == 1) == isOwn &&
            test::isWonBy(game.moveCount() + moves, game, column)) {
          return moves;
        }
      }
      return most + 1;
    };
    const auto rankOf = [&](int column) {
      return std::pair{-shortest(column, true, 2 * rules.players() + 1),
                       shortest(column, false, 2 * rules.players())};
    };
    std::pair best{-99, 0};
    for (int column = 0; column < rules.columns(); ++column) {
      best = game.board().canDrop(column) ? std::max(best, rankOf(column)) : best;
    }
    std::mt19937_64 random(anyOf(0, 99));
    RC_ASSERT(rankOf(Engine{}.chooseMove(game, Level::HARD, random, kAmple).column) == best);
    // With a win or a loss in sight `PERFECT` needs no time, and otherwise it would use it all.
    if (best.first >= -2 * rules.players() - 1 || best.second <= 2 * rules.players()) {
      RC_ASSERT(rankOf(Engine{}.bestMove(game, kAmple).column) == best);
    }
  }));
}

TEST(Advice, TriesEveryReplyOnAWideBoard) {
  const auto bestIn = [](int rows, int columns, std::string_view moves) {
    return Engine{}.bestMove(gameAfter(moves, Rules{{rows, columns}}), kAmple).column + 1;
  };
  EXPECT_EQ(bestIn(6, 30, "15,17,14,13,15,18,15,15,20,19,16,17,14,18,14,14,19,18,18,17,17"), 13);
  EXPECT_EQ(bestIn(6, 200,
                   "10,100,11,105,18,110,19,115,26,120,27,125,34,130,35,135,42,140,43,145,50,150,"
                   "51,155,58,160,59,165,66,170,67,1,74,1,75,1"),
            1);
  EXPECT_EQ(bestIn(20, 20,
                   "14,14,7,6,12,11,11,15,11,11,14,7,15,6,14,6,6,14,7,9,9,7,10,14,10,12,12,10,12,"
                   "12,11,12,14,11,12,11,11,12"),
            13);
}

TEST(Advice, PromisesNoWinSoonerThanItComes) {
  const Game game = gameAfter("4,4,7,9,4,6,6,4,3,1,9,4,9,6,9,9,5,2,7,2,7", Rules{{6, 20}});
  const Outcome outcome = Engine{}.analyzeBest(game, {100ms}).position;
  EXPECT_TRUE(outcome.kind == Kind::ESTIMATE || outcome.lastMove > game.moveCount() + 5);
}

TEST(Advice, NamesNoWinnerWhoNeedsHelp) {
  const Analysis analysis = Engine{}.analyze(gameAfter("4225", Rules{{.players = 3}}), {100ms});
  for (const std::optional<Outcome>& outcome : analysis.columns) {
    EXPECT_EQ(outcome.value_or(Outcome{Kind::DRAW}).kind, Kind::ESTIMATE);
  }
}

TEST(Advice, IsExactOnceTheBestMoveIsProven) {
  const Game game = gameAfter("9,8,8,6,7,10", Rules{{.columns = 10}});
  const Analysis analysis = Engine{}.analyzeBest(game, kAmple);
  EXPECT_EQ(analysis.position.score(game.rules()), 22);
  EXPECT_THAT(analysis.bestColumns(), ElementsAre(6));
}

TEST(Advice, KeepsTheColumnsThatAreSolvedAndEstimatesTheRest) {
  const Analysis analysis = Engine{}.analyze(gameAfter("5,5,6", Rules{{9, 10}}), {200ms});
  EXPECT_EQ(analysis.columns[0], (Outcome{Kind::LOSS, 0, 7, true}));
  EXPECT_EQ(analysis.columns[3].value_or(Outcome{Kind::DRAW}).kind, Kind::ESTIMATE);
  EXPECT_FALSE(analysis.position.isExact);
}

TEST(Review, MarksOnlyWhatIsProven) {
  const Outcome win{Kind::WIN, 1, 9};
  const Outcome loss{Kind::LOSS, 0, 8};
  const Outcome draw = Outcome::draw(Rules{});
  const Outcome guess{.chance = 0.5};
  EXPECT_EQ((ReviewedMove{win, draw}.thrownAway()), Kind::WIN);
  EXPECT_EQ((ReviewedMove{draw, loss}.thrownAway()), Kind::DRAW);
  for (const ReviewedMove& move : {ReviewedMove{guess, loss}, {win, guess}, {loss, loss}}) {
    EXPECT_EQ(move.thrownAway(), std::nullopt);
  }
}

TEST(Review, ThatIsStoppedHasTheLastMoves) {
  std::stop_source stop;
  const std::vector<ReviewedMove> moves =
      Engine{}.review(gameAfter(test::kRedWins, Rules{{20, 20}}), {60s, stop.get_token()},
                      [&](int done) { done == 1 && stop.request_stop(); });
  ASSERT_EQ(moves.size(), 1U);
  EXPECT_EQ(moves[0].after, (Outcome{Kind::WIN, 1, 7, true}));
}

TEST(Review, HasABudgetForTheWholeGame) {
  EXPECT_LT(reviewTime(7, kDefaultThinkTime), 5s);
  EXPECT_LT(reviewTime(1'000'000, kDefaultThinkTime), 30s);
}

}  // namespace
}  // namespace connect4
