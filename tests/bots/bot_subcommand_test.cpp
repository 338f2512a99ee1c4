#include "support/program_test.hpp"

namespace connect4::test {
namespace {

using BotCommand = ProgramTest;

/// A question about the classic board, all of whose discs are in the bottom row.
std::string withBottomRow(const std::string& row) {
  std::string line = R"({"board": [)";
  for (int cell = 0; cell < 35; ++cell) {
    line += "0, ";
  }
  return line + row + "]}\n";
}

TEST_F(BotCommand, AnswersEachLineBeforeTheNextIsSent) {
  Process bot = start("connect4 bot");
  bot.send(withBottomRow("0, 0, 0, 0, 0, 0, 0"));
  EXPECT_EQ(bot.expect("\n"), "3\n");
  bot.send(withBottomRow("2, 2, 0, 0, 1, 1, 1"));
  EXPECT_EQ(bot.expect("\n"), "3\n");
  EXPECT_EQ(bot.finish().status, 0);
}

TEST_F(BotCommand, ABadLineStillGetsALine) {
  const std::string good = withBottomRow("2, 2, 0, 0, 1, 1, 1");
  EXPECT_EQ(
      expectFailure("connect4 bot easy", "\n{}\n" + good, 1, "line 2: \"board\" is missing").out,
      "?\n3\n");
  expectFailure("connect4 bot best", "", 2, "not a level");
}

TEST_F(BotCommand, PlaysAnyBoardWithAnyNumberOfSeats) {
  const Outcome outcome =
      run("connect4 --json --rows 5 --cols 12 --connect 3 --players 3 --think 0.01 "
          "--bot '1=connect4 bot' --bot '2=connect4 bot hard' --bot '3=connect4 bot random'");
  EXPECT_EQ(outcome.err, "");
  EXPECT_THAT(outcome.out, HasSubstr(R"("to_move":null)"));
}

}  // namespace
}  // namespace connect4::test
