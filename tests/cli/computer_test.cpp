#include "support/program_test.hpp"

namespace connect4::test {
namespace {

using Computer = ProgramTest;

TEST_F(Computer, TakesSeatTwoUnlessTold) {
  EXPECT_EQ(movesIn(run("connect4 --json --moves 1717 --computer easy", "1").out), "1,7,1,7,1,1");
  EXPECT_EQ(movesIn(run("connect4 --json --moves 171717 --computer 1=easy").out), "1,7,1,7,1,7,1");
}

TEST_F(Computer, GamesVaryAndASeedRepeatsThem) {
  const std::string game = "connect4 --json --computer 1=medium --computer 2=hard --seed ";
  EXPECT_EQ(run(game + "7").out, run(game + "007").out);
  EXPECT_NE(run(game + "7").out, run(game + "8").out);
  EXPECT_THAT(run(game + "7").out, Not(HasSubstr("in_progress")));
}

TEST_F(Computer, IsKeptInSavesAndResumes) {
  const Outcome left = run("connect4 --computer hard", "4\nsave game");
  EXPECT_THAT(resumeCommandIn(left.out), HasSubstr("connect4 --computer 2=hard --moves 4"));
  EXPECT_THAT(run("connect4 --load game", "4").out, HasSubstr("Player 2 (Yellow) plays"));
  EXPECT_THAT(run("connect4 --load game --computer easy --names Ann --json").out,
              testing::ContainsRegex(R"("name":"Ann".*"computer":"easy")"));
}

TEST_F(Computer, StartsTheRematch) {
  EXPECT_THAT(run("connect4 --computer easy", "new").out, HasSubstr("Player 2 (Red) plays"));
}

TEST_F(Computer, AdviceNamesTheWinner) {
  EXPECT_THAT(run("connect4 --moves 4455", "hint").out,
              HasSubstr("Best: columns 3, 6 (Red wins in 2 moves).\n"));
  EXPECT_THAT(run("connect4 --moves 11111172727", "analyze").out,
              HasSubstr("+\n     L  L  L  L  L  "));
  expectFailure("connect4 --moves 1212121", "hint", 1, "the game is over");
}

TEST_F(Computer, AnEstimateIsCalledOne) {
  const std::string game = "connect4 --rows 20 --cols 30 --think 0.01";
  EXPECT_THAT(run(game, "hint").out, HasSubstr("Best, as an estimate"));
  EXPECT_THAT(run(game, "analyze").out, HasSubstr("% is the estimated chance"));
  EXPECT_THAT(run(game + " --computer 1=perfect").out, HasSubstr("its move is an estimate"));
}

#ifndef CONNECT4_SANITIZED  // A sanitizer reserves more address space than these limits allow.
TEST_F(Computer, TheTableTakesWhatMemoryItCanGet) {
  EXPECT_THAT(run("ulimit -v 100000; connect4 --moves 4453", "hint").out,
              HasSubstr("holds out longer"));
  EXPECT_EQ(run("ulimit -v 4000000; connect4 solve --memory 1000000 4453").out, "4453 -2\n");
}

TEST_F(Computer, AdviceThatFailsEndsNoGame) {
  // No thread can start, as its stack would be larger than all that is allowed.
  const Outcome outcome = expectFailure("ulimit -s 200000; ulimit -v 100000; connect4 --json",
                                        "4\nhint\n5", 1, "'hint': the computer cannot answer");
  EXPECT_EQ(movesIn(outcome.out), "4,5");
}
#endif

TEST_F(Computer, CtrlCWhileItThinksKeepsTheGame) {
  Process game =
      startInTerminal("connect4 --rows 9 --cols 9 --think 9999 --computer 2=perfect --moves 5");
  game.expect("Thinking");
  game.send("\3");
  const Outcome outcome = game.finish();
  EXPECT_EQ(outcome.status, -SIGINT);
  EXPECT_EQ(resumeCommandIn(outcome.out),
            "connect4 --think 9999 --rows 9 --cols 9 --computer 2=perfect --moves 5");
}

}  // namespace
}  // namespace connect4::test
