#include "support/program_test.hpp"
#include "window.hpp"

namespace connect4::test {
namespace {

using Solve = ProgramTest;

TEST_F(Solve, ScoresItsArgumentsOrItsInput) {
  const std::string scores = "226744515337 7\n4,7,5,7,7,2,7,2,2,3,2,3 4\n";
  EXPECT_EQ(run("connect4 solve 226744515337 4,7,5,7,7,2,7,2,2,3,2,3").out, scores);
  EXPECT_EQ(run("connect4 solve", "# two\r\n226744515337\r\n\r\n4 7 5 7 7 2 7 2 2 3 2 3").out,
            scores);
}

TEST_F(Solve, TakesTheBoardBeforeOrAfterItsName) {
  EXPECT_EQ(run("connect4 --rows 4 solve --cols 6 -").out, "- -1\n");
}

TEST_F(Solve, ScoresEachColumn) {
  EXPECT_EQ(run("connect4 solve --all 4453").out, "4453 -5 -5 -2 -3 -4 -2 -2\n");
  EXPECT_EQ(run("connect4 solve --all --weak 4453").out, "4453 -1 -1 -1 -1 -1 -1 -1\n");
  // A last cell that wins, then one that draws: neither needs a search.
  EXPECT_EQ(run("connect4 solve --all --rows 3 --cols 3 --connect 3 32231312 12331132").out,
            "32231312 1 x x\n12331132 x 0 x\n");
}

TEST_F(Solve, GoesOnPastBadLines) {
  const Outcome outcome = expectFailure("connect4 solve --weak", "8\n1212121\n121212\n", 1,
                                        "line 1: '8': move 1: no such column");
  EXPECT_THAT(outcome.err, HasSubstr("line 2: '1212121': the game is already over"));
  EXPECT_EQ(outcome.out, "121212 1\n");
}

TEST_F(Solve, AnswersEachLineBeforeTheNextIsSent) {
  Process solver = start("connect4 solve");
  solver.send("121212\n");
  solver.expect("121212 18\n");
  solver.send("4455\n");
  solver.expect("4455 18\n");
  EXPECT_EQ(solver.finish().status, 0);
}

TEST_F(Solve, ShowsProgressOnATerminalAndStopsOnCtrlC) {
  Process solver = startInTerminal("connect4 solve --rows 9 --cols 9");
  solver.expect("Waiting for positions");
  solver.send("-\n");
  solver.expect("score from");
  solver.send("\3");
  const Outcome outcome = solver.finish();
  EXPECT_EQ(outcome.status, -SIGINT);
  EXPECT_THAT(outcome.out, HasSubstr("M nodes/s"));
  EXPECT_THAT(outcome.out, HasSubstr("line 1: interrupted; proven so far: score from"));
}

TEST_F(Solve, CtrlCErasesAProgressLineThatFillsTheWindow) {
  Window window{*this, "connect4 solve --all --rows 9 --cols 9 -", 50};
  window.await("...");
  EXPECT_THAT(window.type("\3", "interrupted"), Not(HasSubstr("Solving")));
}

TEST_F(Solve, ASignalEndsItWhileItsOutputIsStuck) {
  run("(echo 35236467; yes 4,4,4,4,4,4,5,5,5,5,5,5,1,1,1,1,2,2 | head -n 9000) > lists");
  for (int trial = 0; trial < 3; ++trial) {
    Process solver = start("connect4 solve --all --no-book --threads 4 < lists");
    solver.expect("35236467");
    solver.signal(SIGTERM);
    EXPECT_EQ(solver.waitForExit(), -SIGTERM);
  }
}

TEST_F(Solve, AFullDiskIsReported) {
  expectFailure("connect4 solve > /dev/full", "4455\n", 1, "No space left");
}

TEST_F(Solve, RefusesAListThatTheShellHasSplit) {
  EXPECT_EQ(expectFailure("connect4 solve 4, 4, 5", "", 2, "needs quotes").out, "");
}

}  // namespace
}  // namespace connect4::test
