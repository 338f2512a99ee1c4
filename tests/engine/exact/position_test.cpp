#include "engine/exact/position.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "engine/exact/reference.hpp"

namespace connect4::exact {
namespace {

using namespace test;

bool winsAtOnce(Game& game, int column) {
  if (game.isOver() || !game.board().canDrop(column)) {
    return false;
  }
  game.playMove(column);
  const bool wins = game.isOver() && game.state() != GameState::DRAW;
  game.undo();
  return wins;
}

bool losesAtOnce(Game& game, int column) {
  game.playMove(column);
  bool loses = false;
  for (int reply = 0; reply < game.rules().columns(); ++reply) {
    loses = loses || winsAtOnce(game, reply);
  }
  game.undo();
  return loses;
}

template <class Word>
void compareColumn(const Geometry<Word>& geometry, const Position<Word>& position, Game& game,
                   int column) {
  const auto holdsColumn = [&](Word cells) { return (cells & geometry.cellsOf(column)) != 0; };
  const bool isOpen = game.board().canDrop(column);
  RC_ASSERT(holdsColumn(geometry.playableCells(position.occupied())) == isOpen);
  RC_ASSERT(holdsColumn(position.winningMoves(geometry)) == winsAtOnce(game, column));
  if (isOpen && position.winningMoves(geometry) == 0) {
    RC_ASSERT(holdsColumn(position.safeMoves(geometry)) == !losesAtOnce(game, column));
    const Word move = geometry.playableCells(position.occupied()) & geometry.cellsOf(column);
    RC_ASSERT((position.keyAfter(geometry, move) == position.after(geometry, move).key(geometry)));
  }
}

template <class Word>
void playInLockstep(const Geometry<Word>& geometry, const Rules& rules) {
  Position<Word> position{};
  Position<Word> mirrored{};
  for (Game game{rules}; !game.isOver();) {
    RC_ASSERT((geometry.mirror(position.key(geometry)) == mirrored.key(geometry)));
    for (int column = 0; column < rules.columns(); ++column) {
      compareColumn(geometry, position, game, column);
    }
    const int column = anyOpenColumn(game);
    const bool wins = winsAtOnce(game, column);
    game.playMove(column);
    position = afterColumn(geometry, position, column);
    mirrored = afterColumn(geometry, mirrored, rules.columns() - 1 - column);
    RC_ASSERT(hasLine(geometry, position.theirs) == wins);
  }
}

RC_GTEST_PROP(Position, FollowsTheStandardBoard, ()) { playInLockstep(kStandardGeometry, {}); }

RC_GTEST_PROP(Position, FollowsAnyBoardUpToTheLastBit, ()) {
  const Rules rules = anySolvableRules();
  if ((rules.rows() + 1) * rules.columns() <= 64) {
    playInLockstep(geometryOf<Word64>(rules), rules);
  }
  playInLockstep(geometryOf<Word128>(rules), rules);
}

}  // namespace
}  // namespace connect4::exact
