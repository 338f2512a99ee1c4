#include <algorithm>
#include <csignal>

#include "support/games.hpp"
#include "support/program_test.hpp"

namespace connect4::test {
namespace {

using namespace std::string_literals;
using Pipe = ProgramTest;

TEST_F(Pipe, NamesEachMoveAndPrintsTheBoard) {
  const Outcome outcome = run("connect4 --rows 1 --cols 3 --connect 2", "1 3\n2\n");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.err, "");
  EXPECT_EQ(outcome.out,
            "  1  2  3\n+---------+\n| .  .  . |\n+---------+\n"
            "\nPlayer 1 (Red) plays column 1.\n"
            "  1  2  3\n+---------+\n|(R) .  . |\n+---------+\n"
            "\nPlayer 2 (Yellow) plays column 3.\n"
            "  1  2  3\n+---------+\n| R  . (Y)|\n+---------+\n"
            "\nPlayer 1 (Red) plays column 2.\n"
            "  1  2  3\n+---------+\n|[R][R] Y |\n+---------+\n"
            "Player 1 (Red) wins!\n");
}

TEST_F(Pipe, PlaysToADraw) {
  EXPECT_THAT(run("connect4", kDraw).out, EndsWith("a draw.\n"));
  EXPECT_THAT(run("connect4 --json", kDraw).out,
              HasSubstr(R"("state":"draw","winner":null,"to_move":null)"));
}

TEST_F(Pipe, QuietAndJsonPrintNothingElse) {
  const std::string input = "1\nhelp\nboard\nmoves\nnew\n2\n";
  EXPECT_EQ(run("connect4 --rows 1 --cols 2 --connect 2 --quiet", input).out,
            "  1  2\n+------+\n| . (R)|\n+------+\nUnfinished after 1 move.\n");
  EXPECT_THAT(run("connect4 --json", input).out, testing::MatchesRegex("\\{[^\n]*\\}\n"));
}

TEST_F(Pipe, HowTheInputWasSavedMakesNoDifference) {
  const Outcome clean = run("connect4 --cols 12", "4\n12\n5\nundo\n");
  for (const char* input : {"4\r\n12\r\n5\r\nundo\r\n", "4\r12\r5\rundo\r",
                            "\xEF\xBB\xBF"
                            "4 12 5\nUNDO",
                            "# A game\n\n 4,12;\t05,# go\nUndo,,\n"}) {
    const Outcome outcome = run("connect4 --cols 12", input);
    EXPECT_EQ(outcome.out, clean.out) << input;
    EXPECT_EQ(outcome.status, 0) << input;
  }
}

TEST_F(Pipe, ARefusalCostsNeitherTheTurnNorTheGame) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"1", "'1': column 1 is full"},
      {"99", "'99': no such column (the board has 1-7)\n"},
      {"0", "'0': no such column"},
      {"2x", "'2x': not a column number"},
      {std::string(40, '9'), "'" + std::string(24, '9') + "...': no such column"},
      {"\x1b[2J\0\xff"s, R"('\x1b[2J\x00\xff': not a column number)"},
      {"4453",
       "'4453': no such column (the board has 1-7); put spaces between moves, or give the "
       "list to --moves"},
      {"Game 1",
       "'Game': not a column number or a command (try help); the rest of the "
       "line is dropped"},
      {"New game", "'New': this command takes nothing after it"},
      {"redo", "'redo': nothing to redo"},
  };
  for (const auto& [line, message] : cases) {
    const Outcome outcome = expectFailure("connect4 --json", "1 1 1\r\n1 1 1\r\n" + line + "\r\n2",
                                          1, "line 3: " + message);
    EXPECT_EQ(movesIn(outcome.out), "1,1,1,1,1,1,2");
  }
}

TEST_F(Pipe, StopsEarlyWithTheResultSoFar) {
  const auto movesWhen = [&](const std::string& command, const std::string& cause) {
    return movesIn(expectFailure(command, "", 1, cause).out);
  };
  EXPECT_EQ(movesWhen("printf '4 x\\n5' | connect4 --json --strict", "--strict"), "4");
  EXPECT_EQ(movesWhen("yes 1 2 | connect4 --json", "line 4: '2': the game is over"),
            "1,2,1,2,1,2,1");
  EXPECT_EQ(movesWhen("(echo 4; yes x) | connect4 --json", "after 100 refusals"), "4");
  EXPECT_EQ(movesWhen("(echo 4; cat /dev/zero) | connect4 --json", "line 2: longer than 16"), "4");
  EXPECT_EQ(movesWhen("connect4 --json < .", "cannot read the input"), "");
}

TEST_F(Pipe, Utf16GetsOneMessage) {
  for (const std::string& input : {"\xFF\xFE"
                                   "4\0\n\0"
                                   "5\0\n\0"s,
                                   "4\0\n\0"
                                   "5\0\n\0"s}) {
    EXPECT_EQ(std::ranges::count(expectFailure("connect4", input, 1, "UTF-16").err, '\n'), 1);
  }
}

TEST_F(Pipe, AFinishedGameCanBeUndone) {
  EXPECT_EQ(movesIn(run("connect4 --json", "4 4 5 5 6 6 7\nundo\nundo\nredo\n3").out),
            "4,4,5,5,6,6,3");
}

TEST_F(Pipe, QuitReadsNoFurther) {
  const Outcome outcome = run("connect4", "4\nmoves\nquit\nx\n");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.out, EndsWith("+\n4\nUnfinished after 1 move. Player 2 (Yellow) is to move.\n"
                                    "To resume:\n  connect4 --moves 4\n"));
}

TEST_F(Pipe, AnotherProgramCanPlayThroughTwoPipes) {
  Process game = start("connect4");
  game.send("4\r");
  game.expect("(R)");
  game.send("\n5\n");
  game.expect("(Y)");
  game.signal(SIGINT);
  game.expect("connect4 --moves 45\n");
  EXPECT_EQ(game.finish().status, -SIGINT);
}

TEST_F(Pipe, ASignalEndsAWriteThatIsStuck) {
  Process game = start("connect4 --rows 1000 --cols 1000");
  game.expect("1000");
  game.signal(SIGINT);
  EXPECT_EQ(game.waitForExit(), -SIGINT);
}

TEST_F(Pipe, CtrlCStopsAShellLoop) {
  Process loop = startInTerminal("bash -c 'for i in 1 2; do connect4 --quiet; echo again; done'");
  loop.expect("column 1-7: ");
  loop.send("\3");
  loop.expect("Unfinished");
  EXPECT_THAT(loop.finish().out, Not(HasSubstr("again")));
}

TEST_F(Pipe, ASignalThatWasIgnoredStaysIgnored) {
  Process game = start("sh -c 'trap \"\" INT TERM; exec connect4'");
  game.expect("+\n");
  game.signal(SIGINT);
  game.signal(SIGTERM);
  game.send("4\n");
  game.expect("(R)");
  EXPECT_EQ(game.finish().status, 0);
}

TEST_F(Pipe, AClosedStderrCostsNoResult) {
  // The reader of the named pipe has gone before the game starts.
  const Outcome outcome =
      run("mkfifo p; true < p & exec 3> p; wait; connect4 --json 2>&3", "4\nx\n5\n");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(movesIn(outcome.out), "4,5");
}

TEST_F(Pipe, AGameWithNoMovesNeedsNoResuming) {
  EXPECT_THAT(run("connect4 --rows 9", "4\nundo").out, EndsWith("+\nUnfinished after 0 moves.\n"));
}

TEST_F(Pipe, AFullDiskIsReported) {
  for (const std::string flags : {"", "--json", "--help", "--rows 1000 --cols 1000"}) {
    expectFailure("connect4 " + flags + " > /dev/full", "4", 1, "No space left");
  }
}

TEST_F(Pipe, HeadEndsItQuietly) {
  EXPECT_EQ(run("connect4 --rows 500 --cols 500 | head -1").err, "");
  EXPECT_EQ(run("trap '' PIPE; connect4 --rows 500 --cols 500 | head -1").err, "");
}

}  // namespace
}  // namespace connect4::test
