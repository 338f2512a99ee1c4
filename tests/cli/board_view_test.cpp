#include <gmock/gmock.h>

#include <sstream>

#include "cli/view/board.hpp"
#include "connect4/core/text.hpp"
#include "support/games.hpp"
#include "support/generators.hpp"

namespace connect4::cli {
namespace {

using test::gameAfter;
using testing::HasSubstr;

std::vector<std::string> linesOf(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream{text};
  for (std::string line; std::getline(stream, line);) {
    lines.push_back(line);
  }
  return lines;
}

TEST(BoardView, DrawsTheClassicBoard) {
  EXPECT_EQ(renderBoard(gameAfter("4455")),
            "  1  2  3  4  5  6  7\n"
            "+---------------------+\n"
            "| .  .  .  .  .  .  . |\n"
            "| .  .  .  .  .  .  . |\n"
            "| .  .  .  .  .  .  . |\n"
            "| .  .  .  .  .  .  . |\n"
            "| .  .  .  Y (Y) .  . |\n"
            "| .  .  .  R  R  .  . |\n"
            "+---------------------+\n");
}

TEST(BoardView, MarksTheWinningDiscs) {
  EXPECT_THAT(renderBoard(gameAfter(test::kRedWins)), HasSubstr("| .  .  . [R][R][R][R]|"));
}

TEST(BoardView, EachDiscStandsUnderItsLabel) {
  for (const int columns : {7, 10, 100, 1000}) {
    Game game{Rules{{.rows = 1, .columns = columns}}};
    game.playMove(columns - 1);
    game.playMove(0);
    const std::vector<std::string> lines = linesOf(renderBoard(game));
    EXPECT_EQ(lines[2].find('R'), lines[0].size() - 1) << columns;
    EXPECT_EQ(lines[2].find('Y'), lines[0].find('1')) << columns;
  }
}

TEST(BoardView, WideDiscsWidenEveryCell) {
  Game game{Rules{{.rows = 1, .columns = 4}},
            {{"A", Color::RED, "🟡"}, {"B", Color::YELLOW, "e\u0301"}}};
  game = replay(game, std::vector{0, 1, 2});
  EXPECT_EQ(renderBoard(game),
            "   1   2   3   4\n"
            "+----------------+\n"
            "| 🟡   e\u0301 (🟡)  . |\n"
            "+----------------+\n");
}

TEST(BoardView, ATallBoardRepeatsItsHeader) {
  const std::vector<std::string> lines = linesOf(renderBoard(Game{Rules{{.rows = 13}}}));
  EXPECT_EQ(lines.front(), lines.back());
}

TEST(BoardView, ColoursOnlyTheDiscs) {
  EXPECT_THAT(renderBoard(gameAfter("12"), {.color = true}),
              HasSubstr("| \x1b[31mR\x1b[0m (\x1b[33mY\x1b[0m) . "));
}

TEST(BoardView, TightensAndThenBands) {
  const Game game = gameAfter(test::kRedWins, Rules{{.rows = 2}});
  EXPECT_EQ(renderBoard(game, {.width = 22}),
            "  1 2 3 4 5 6 7\n"
            "+---------------+\n"
            "| . . . Y Y Y . |\n"
            "| . . .[R R R R]|\n"
            "+---------------+\n");
  EXPECT_EQ(renderBoard(game, {.width = 13}),
            "  1 2 3 4 5\n"
            "+-----------+\n"
            "| . . . Y Y |\n"
            "| . . .[R R]|\n"
            "+-----------+\n"
            "\n"
            "  6 7\n"
            "+-----+\n"
            "| Y . |\n"
            "|[R R]|\n"
            "+-----+\n");
}

TEST(BoardView, WritesLabelsDownwardsBeforeItBands) {
  EXPECT_EQ(renderBoard(gameAfter("14 10", Rules{{.rows = 1, .columns = 14}}), {.width = 40}),
            "                    1 1 1 1 1\n"
            "  1 2 3 4 5 6 7 8 9 0 1 2 3 4\n"
            "+-----------------------------+\n"
            "| . . . . . . . . .(Y). . . R |\n"
            "+-----------------------------+\n");
}

TEST(BoardView, NeverWrapsOrLosesItsEdge) {
  EXPECT_TRUE(rc::check([] {
    Game game{test::anyRules(24, 12)};
    for (int moves = test::anyOf(0, 60); moves > 0 && !game.isOver(); --moves) {
      game.playMove(test::anyOpenColumn(game));
    }
    const int width = test::anyOf(6, 100);
    int borderWidth = 0;
    for (const std::string& line : linesOf(renderBoard(game, {.width = width}))) {
      borderWidth = line.starts_with('+') ? displayWidth(line) : borderWidth;
      RC_ASSERT(displayWidth(line) <= width);
      RC_ASSERT(!line.starts_with('|') || displayWidth(line) == borderWidth);
    }
  }));
}

}  // namespace
}  // namespace connect4::cli
