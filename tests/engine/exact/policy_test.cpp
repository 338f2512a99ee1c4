#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "engine/exact/policy_inputs.hpp"
#include "engine/exact/reference.hpp"

namespace connect4::exact {
namespace {

using namespace test;
using Counts = std::array<Word64, sizeof(PolicyInputs<char>)>;

/// Describes the last of two or more moves.
PolicyInputs<Word64> inputsAfter(const Rules& rules, std::span<const int> moves, int target) {
  const Geometry<Word64> geometry = geometryOf<Word64>(rules);
  const auto before = [&](std::size_t count) {
    return positionAfter(geometry, moves.first(moves.size() - count));
  };
  const Node<Word64> parent{before(1), before(1).safeMoves(geometry),
                            countCells(before(1).emptyCells(geometry)),
                            std::countr_zero(before(1).occupied() ^ before(2).occupied())};
  return policyInputsOf(geometry, parent, target, before(0),
                        before(0).occupied() ^ before(1).occupied());
}

// A count that wraps around an edge of the board would differ.
RC_GTEST_PROP(Policy, SeesAMoveAndItsMirrorImageAlike, ()) {
  const int rows = anyOf(4, 9);
  const Rules rules{{rows, anyOf(4, 64 / (rows + 1))}};
  const Game game = anyGameLeaving(rules, anyOf(1, rules.cells() - 2));
  RC_PRE(game.moveCount() >= 2);
  std::vector<int> mirrored;
  for (const int column : game.moves()) {
    mirrored.push_back(rules.columns() - 1 - column);
  }
  RC_ASSERT(std::bit_cast<Counts>(inputsAfter(rules, game.moves(), 1)) ==
            std::bit_cast<Counts>(inputsAfter(rules, mirrored, 1)));
}

}  // namespace
}  // namespace connect4::exact
