#include "support/program_test.hpp"
#include "window.hpp"

namespace connect4::test {
namespace {

using testing::AllOf;
using Coach = ProgramTest;

TEST_F(Coach, WhyExplainsTheLastMoveOrAColumn) {
  const std::string out = run("connect4 --moves 414141", "why\nwhy 4").out;
  EXPECT_THAT(out,
              HasSubstr("Column 1 does not block Red, who wins in column 4.\nBetter: column 4"));
  EXPECT_THAT(out, HasSubstr("Column 4 wins now."));
  expectFailure("connect4", "why", 1, "name a column");
  expectFailure("connect4", "why 9", 1, "no such column");
}

TEST_F(Coach, WhyCountsMovesFromTheBoardAsItStands) {
  EXPECT_THAT(run("connect4 --moves 4455", "hint\nwhy 3\n3\nwhy").out,
              AllOf(HasSubstr("Best: columns 3, 6 (Red wins in 2 moves)"),
                    HasSubstr("can play column 3, the best move: Red wins in 2 moves"),
                    HasSubstr("played column 3, the best move: Red wins in 1 move")));
  EXPECT_THAT(run("connect4 --moves 112233", "why 4").out, Not(HasSubstr("has won")));
}

TEST_F(Coach, ALostPositionGetsItsThreatsAndNoListOfColumns) {
  EXPECT_THAT(run("connect4 --moves 44332", "hint").out,
              AllOf(HasSubstr("Red already has two threats at once, in columns 1 and 5"),
                    Not(HasSubstr("Best"))));
}

TEST_F(Coach, AnalyzeOnKeepsTheValuesUntilItIsOff) {
  EXPECT_EQ(countOf("+\n  L", run("connect4 --moves 445", "analyze on\n5\nanalyze off\n1").out), 2);
  Window window{*this, "connect4 --moves 445"};
  window.await("column 1-7:");
  window.type("analyze on\r", "Yellow to move.");
  window.type("5\r", "16   17   2    18");
}

TEST_F(Coach, AReviewLeavesTheRealGameAsItWas) {
  const Outcome outcome =
      run("connect4 --json --moves 4433215",
          "review\nprev mistake\nnext\nplay easy\n1\nback\n5\nback\nback\nmoves\nundo\n");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(movesIn(outcome.out), "4,4,3,3,2,1");
  EXPECT_THAT(outcome.err, AllOf(HasSubstr("Move 3: Red played column 3, which throws away a win"),
                                 HasSubstr("You play Yellow against easy"), EndsWith("4433215\n")));
  expectFailure("connect4 --moves 45", "review\nnew\n", 1, "line 2: 'new': it does not work here");
}

TEST_F(Coach, ArrowsStepThroughAReview) {
  Window window{*this, "connect4 --moves 4433215"};
  EXPECT_THAT(window.await("Rematch?"), HasSubstr("review"));
  window.type("review\r", "Turning point: move 4");
  window.type("\r", "Review: after move 3 of 7");
  window.type("\x1b[A", "Move 3: Red played");
  window.type("\x1b[D", "Review: after move 1 of 7");
  window.type("\x1b[C\x1b[B", "Move 4: Yellow played");
  window.type("5\r", "against perfect; back");
  EXPECT_THAT(window.type("back\rback\r", "Rematch?"), HasSubstr("(Red) wins!"));
}

TEST_F(Coach, APuzzleRefutesAWrongMoveAndTakesAnyFastestOne) {
  write("game", "445511");
  for (const char* moves : {"3", "6"}) {
    const std::string out =
        run("connect4 puzzle --load game", "1\n4\nhint\nhint\n" + std::string(moves)).out;
    EXPECT_THAT(
        out, AllOf(HasSubstr("Red to play and win in 2."), HasSubstr("Column 1 does not win in 2"),
                   HasSubstr("Column 4 wins, but not in 2"), HasSubstr("Make two threats"),
                   HasSubstr("Play column 3."), HasSubstr("Right. Now win in 1.")));
  }
  EXPECT_THAT(run("connect4 puzzle --load game", "3\n6\n").out,
              EndsWith("Solved!\nSolved 1 of 1 puzzle at the first try and with no hint.\n"));
  EXPECT_THAT(run("connect4 puzzle --load game", "1\n").out, HasSubstr("Solved 0 of 1 puzzle"));
  EXPECT_THAT(run("connect4 puzzle --load game", "3\n").out, Not(HasSubstr("Solved")));
}

TEST_F(Coach, PuzzlesRepeatWithASeedAndSayWhenThereIsNone) {
  const std::string puzzles = "connect4 puzzle --json --depth 3 --count 4 --seed ";
  EXPECT_EQ(countOf("\"wins_in\":3,", run(puzzles + "1").out), 4);
  EXPECT_EQ(run(puzzles + "1").out, run(puzzles + "1 --threads 1").out);
  EXPECT_NE(run(puzzles + "1").out, run(puzzles + "2").out);
  expectFailure("connect4 puzzle --rows 2 --cols 4 --depth 2 --think 0.05", "", 1,
                "found no new puzzle");
  expectFailure("connect4 puzzle --rows 20 --cols 20", "", 2, "puzzles need proofs");
}

TEST_F(Coach, PuzzlesGrowHarderAndTheLevelIsRemembered) {
  const std::string first = run("connect4 puzzle --json --seed 1").out;
  Window window{*this, "connect4 puzzle --seed 1"};
  window.await("win in 1.");
  window.type(first.substr(first.find("\"solution\":[") + 12, 1) + '\r', "Solved!");
  window.type("\r", "win in 2.");
  window.type("quit\r", "Solved 1 of 1");
  Window{*this, "connect4 puzzle"}.await("win in 2.");
  EXPECT_THAT(run("connect4 puzzle").out, HasSubstr("win in 1."));
}

}  // namespace
}  // namespace connect4::test
