#include <gtest/gtest.h>

#include <map>

#include "engine/estimate/estimator.hpp"
#include "plain_prover.hpp"
#include "support/games.hpp"

namespace connect4::estimate {
namespace {

using test::anyOf;
using test::gameAfter;

const Model& modelFor(const Rules& rules) {
  static std::map<int, Model> models;
  return models.try_emplace(rules.connect(), Network::builtIn(), rules.connect()).first->second;
}

/// Plays or takes back a move in both.
void wander(Game& game, Position& position) {
  if (!position.path().empty() && anyOf(0, 3) == 0) {
    game.undo();
    position.undo();
  } else if (const int column = test::anyOpenColumn(game);
             game.playMove(column) == GameState::IN_PROGRESS) {
    position.play(column);
  } else {
    game.undo();
  }
}

TEST(EstimatePosition, KnowsWhoCouldWinAtOnce) {
  EXPECT_TRUE(rc::check([] {
    const Rules rules = test::anyRules(9, 4);
    Game game = test::anyClusteredGame(rules, anyOf(0, 20));
    Position position{game};
    for (int step = 0; step < 40; ++step) {
      wander(game, position);
      RC_ASSERT(position.key().check == Position{game}.key().check);
      for (int seat = 0; seat < rules.players(); ++seat) {
        std::vector<int> wins;
        for (int column = 0; column < rules.columns(); ++column) {
          if (Board board = game.board();
              board.canDrop(column) &&
              board.checkWin(board.dropDisc(column, colorOf(seat)).row, column)) {
            wins.push_back(column);
          }
        }
        const std::optional<int> found = position.winningColumn(seat);
        RC_ASSERT(std::ranges::count(wins, found) == (wins.empty() ? 0 : 1));
        RC_ASSERT(found.has_value() != wins.empty());
      }
    }
  }));
}

float chanceIn(const Game& game) {
  const Position position{game};
  return NetworkEvaluator{modelFor(game.rules()), position}.evaluate(position, {}, {}).share;
}

TEST(NetworkEvaluator, GivesTheSameAfterAnyPathAndForAMirrorImage) {
  EXPECT_TRUE(test::checkBriefly([] {
    Game game{test::anyRules(30, 2)};
    Position position{game};
    NetworkEvaluator evaluator{modelFor(game.rules()), position};
    float chance = 0;
    for (int step = 0; step < 40; ++step) {
      wander(game, position);
      chance = evaluator.evaluate(position, {}, {}).share;
    }
    Game image{game.rules()};
    for (const int column : game.moves()) {
      image.playMove(game.rules().columns() - 1 - column);
    }
    RC_ASSERT(std::abs(chance - chanceIn(game)) < 1e-4F);
    RC_ASSERT(std::abs(chance - chanceIn(image)) < 1e-4F);
  }));
}

TEST(NetworkEvaluator, MostlyAgreesWithTheSolverOnWhoWins) {
  Engine engine;
  std::mt19937_64 random{1};
  int decided = 0;
  int agreed = 0;
  while (decided < 100) {
    Game game;
    while (game.moveCount() < 16 && !game.isOver()) {
      game.playMove(engine.chooseMove(game, Level::EASY, random).column);
    }
    if (const int score = game.isOver() ? 0 : engine.score(game); score != 0) {
      ++decided;
      agreed += (score > 0) == (chanceIn(game) > 0.5F) ? 1 : 0;
    }
  }
  EXPECT_GE(agreed, 80);
}

TEST(Estimator, ProvesWhatTheSolverDoesWithAnyThreads) {
  EXPECT_TRUE(rc::check([] {
    const Rules rules = test::anyRules(7, 2);
    const Game game = test::anyClusteredGame(rules, rules.cells() - anyOf(1, 12));
    RC_PRE(rules.cells() - game.moveCount() <= 12);
    NodeTable table{std::size_t{8} << 20};
    Estimator estimator{game, table, anyOf(0, 1) == 0 ? &modelFor(rules) : nullptr,
                        static_cast<unsigned>(anyOf(1, 3))};
    for (const Edge& edge : estimator.edges()) {
      estimator.reserve(edge.column, 0.1F);
    }
    RC_ASSERT_FALSE(estimator.search({}));
    const Engine::Scores signs = Engine{}.solve({&game, 1}, {true, Precision::SIGN}, {})[0];
    for (const Edge& edge : estimator.edges()) {
      RC_ASSERT(edge.verdict.kind == Verdict::Kind::PROVEN);
      RC_ASSERT(signs[edge.column] == Bounds::exactly(static_cast<int>(2 * edge.value) - 1));
    }
  }));
}

TEST(Estimator, StartsFromWhatAnEarlierSearchLeft) {
  const Game game = gameAfter("55", Rules{{7, 9}});
  NodeTable table{std::size_t{4} << 20};
  Estimator first{game, table, &modelFor(game.rules()), 1};
  const float learnt = first.valueOf(4, 500, {});
  EXPECT_EQ((Estimator{game, table, &modelFor(game.rules()), 1}.valueOf(4, 1, {})), learnt);
  NodeTable empty{NodeTable::kLeastBytes};
  EXPECT_NE((Estimator{game, empty, &modelFor(game.rules()), 1}.valueOf(4, 1, {})), learnt);
}

TEST(Estimator, FindsTheMoveInATableThatIsFarTooSmall) {
  const Game game = gameAfter("556", Rules{{7, 9}});
  NodeTable table{NodeTable::kLeastBytes};
  Estimator estimator{game, table, &modelFor(game.rules()), 1};
  estimator.search({}, 20'000);
  const int column = std::ranges::max(estimator.edges(), {}, Estimator::chanceOf).column;
  EXPECT_TRUE(column == 3 || column == 6) << column;
}

TEST(Node, ProvesNoLossUnlessEveryMoveWasTried) {
  Node node{.edgeCount = 1};
  node.allEdges[0].take({0, Verdict::win(1, 5)});
  node.update(0, 2);
  EXPECT_EQ(node.report.verdict.kind, Verdict::Kind::PRESUMED);
  node.isForced = true;
  node.update(0, 2);
  EXPECT_EQ(node.report.verdict.kind, Verdict::Kind::PROVEN);
  // Seat 2 need not block: it could let seat 0 win instead.
  node.update(2, 3);
  EXPECT_EQ(node.report.verdict.kind, Verdict::Kind::PRESUMED);
}

}  // namespace
}  // namespace connect4::estimate
