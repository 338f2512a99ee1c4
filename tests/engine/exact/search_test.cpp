#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "engine/exact/backend.hpp"
#include "engine/exact/reference.hpp"
#include "engine/exact/unsupervised.hpp"
#include "support/games.hpp"

namespace connect4::exact {
namespace {

using namespace test;

Backend::Result solveWith(InstructionSet set, const Game& game, Precision precision) {
  Unsupervised supervisor;
  return makeBackend({game.rules()}, set)->solve(game.moves(), precision, supervisor);
}

void checkAgainstMinimax(const Rules& rules, int emptyCount) {
  const Game game = anyGameLeaving(rules, emptyCount);
  RC_PRE(rules.cells() - game.moveCount() <= emptyCount);
  const int expected = minimaxScore(game);
  for (const InstructionSet set : supportedInstructionSets()) {
    RC_ASSERT(solveWith(set, game, Precision::EXACT).score == expected);
    RC_ASSERT(solveWith(set, game, Precision::SIGN).score == std::clamp(expected, -1, 1));
  }
}

RC_GTEST_PROP(Search, AgreesWithMinimaxOnSmallBoards, ()) {
  Rules rules = anyRules(5, 2);
  checkAgainstMinimax(rules, anyOf(1, 11));
}

RC_GTEST_PROP(Search, AgreesWithMinimaxOnStandardEndgames, ()) {
  checkAgainstMinimax(Rules{}, anyOf(6, 13));
}

RC_GTEST_PROP(Search, AgreesWithMinimaxOnEndgamesOfAnyBoard, ()) {
  checkAgainstMinimax(anySolvableRules(), anyOf(1, 9));
}

RC_GTEST_PROP(Search, GivesTheSameScoreWithAnyWeights, ()) {
  Weights weights{};
  for (FeatureWeights& role : weights[kindOfBoard(6, 7)]) {
    std::ranges::generate(role, [] { return anyOf(-500, 500); });
  }
  const Game game = anyGameLeaving({}, anyOf(14, 22));
  Unsupervised supervisor;
  const auto backend = makeBackend({.weights = &weights});
  RC_ASSERT(backend->solve(game.moves(), Precision::EXACT, supervisor).score ==
            solveWith(InstructionSet::PORTABLE, game, Precision::EXACT).score);
}

// A change that is meant only to tidy or to speed up each node must leave these counts as they are.
TEST(Search, VisitsTheSameNodesWithEveryInstructionSet) {
  struct Signature {
    Rules::Values board;
    std::string_view moves;
    std::uint64_t nodeCount;
  };
  for (const auto& [board, moves, nodeCount] : std::initializer_list<Signature>{
           {{6, 7, 4}, "35236467", 264618},
           {{5, 9, 4}, "11155167172", 77401},
           {{4, 7, 5}, "4444", 1304},
           {{6, 10, 4}, "5,5,5,5,5,5,6,6,6,6,6,6,1,4,4,4,4,4,4,7,7,7,7,7,7,10", 6391}}) {
    for (const InstructionSet set : supportedInstructionSets()) {
      EXPECT_EQ(solveWith(set, gameAfter(moves, Rules{board}), Precision::EXACT).nodeCount,
                nodeCount)
          << moves;
    }
  }
}

}  // namespace
}  // namespace connect4::exact
