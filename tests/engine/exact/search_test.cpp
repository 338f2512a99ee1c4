#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "engine/exact/backend.hpp"
#include "engine/exact/reference.hpp"
#include "support/games.hpp"

namespace connect4::exact {
namespace {

using namespace test;

class Unsupervised final : public Supervisor {
  void poll() override {}
  void report(Bounds /*bounds*/) override {}
};

Backend::Result solveWith(InstructionSet set, const Game& game, Precision precision) {
  const Rules& rules = game.rules();
  Unsupervised supervisor;
  return makeBackend({rules.rows(), rules.columns(), rules.connect(), 0, false}, set)
      ->solve(game.moves(), precision, supervisor);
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

}  // namespace
}  // namespace connect4::exact
