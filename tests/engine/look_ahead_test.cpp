#include "engine/look_ahead.hpp"

#include <gtest/gtest.h>

#include "engine/prospects.hpp"
#include "support/games.hpp"
#include "support/generators.hpp"

namespace connect4 {
namespace {

using test::gameAfter;

TEST(Prospects, CountTheLinesThroughACell) {
  const Board empty{Rules{}};
  // Three lines run through a corner, and seven through the bottom centre.
  EXPECT_EQ(prospectsOf(empty, 0, Color::RED, Color::RED).gained * 7,
            prospectsOf(empty, 3, Color::RED, Color::RED).gained * 3);
}

TEST(Prospects, ALineOfTwoColoursIsWorthNothing) {
  // The seats 0 and 2 average to the mover's 1.
  Board board{Rules{{.rows = 1, .columns = 4, .players = 3}}};
  board.dropDisc(0, Color::RED);
  EXPECT_GT(prospectsOf(board, 3, Color::YELLOW, Color::RED).blockedOfViewer, 0);
  EXPECT_EQ(prospectsOf(board, 3, Color::YELLOW, Color::GREEN).blockedOfViewer, 0);
  board.dropDisc(1, Color::GREEN);
  EXPECT_EQ(prospectsOf(board, 3, Color::YELLOW, Color::RED).urgency(), 0);
}

TEST(LookAhead, FindsADoubleThreatOnAHugeBoard) {
  const Game game = gameAfter("700 1 701 1", Rules{{.rows = 1000, .columns = 1000}});
  const Analysis analysis = lookAhead(game, {.depth = 3});
  EXPECT_EQ(analysis.bestColumns(), (std::vector{698, 701}));
  EXPECT_EQ(analysis.best().lastMove, 7);
  EXPECT_TRUE(analysis.isEstimate);
}

TEST(LookAhead, ToTheEndItAgreesWithTheSolver) {
  EXPECT_TRUE(rc::check([] {
    Game game{test::anyRules(5, 2)};
    while (!game.isOver() && game.rules().cells() - game.moveCount() > 10) {
      game.playMove(test::anyOpenColumn(game));
    }
    if (game.isOver()) {
      game.undo();
    }
    RC_PRE(game.rules().cells() - game.moveCount() <= 12);
    const Analysis exact = Engine{}.analyze(game, {.time = std::nullopt});
    const Analysis searched = lookAhead(game, {.everyColumn = true});
    RC_ASSERT(!exact.isEstimate);
    for (int column = 0; column < game.rules().columns(); ++column) {
      const Outcome full{Outcome::Kind::DRAW, 0, -1};
      RC_ASSERT(searched.columns[column].value_or(full).lastMove ==
                exact.columns[column].value_or(full).lastMove);
    }
  }));
}

}  // namespace
}  // namespace connect4
