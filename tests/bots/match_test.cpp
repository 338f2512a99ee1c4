#include "support/program_test.hpp"

namespace connect4::test {
namespace {

using MatchCommand = ProgramTest;

TEST_F(MatchCommand, ReportsBothSidesAndTheWorstMoves) {
  const std::string report = run("connect4 match perfect random --games 6 --seed 1").out;
  EXPECT_THAT(report, testing::ContainsRegex("Wins +6 +0\n"));
  EXPECT_THAT(report, testing::ContainsRegex("As Yellow +\\+3 =0 -0 +\\+0 =0 -3\n"));
  EXPECT_THAT(report, testing::ContainsRegex("Kept the outcome +100.0% +[0-9]{2}\\."));
  EXPECT_THAT(report, HasSubstr("A took 100.0% of the points in 6 games: +446 Elo"));
  EXPECT_THAT(report, Not(HasSubstr("A's worst")));
  const std::string review = report.substr(report.rfind("connect4 review"));
  EXPECT_THAT(run(review.substr(0, review.find('\n')) + " --json").out,
              testing::ContainsRegex(R"re("threw_away":"(win|draw)","mark":"[a-z_]+"\}\])re"));
}

TEST_F(MatchCommand, ASeedRepeatsItForAnyNumberOfJobs) {
  const std::string match = "connect4 match easy medium --cols 8 --games 8 --json ";
  EXPECT_THAT(run(match + "--seed 1 --jobs 1 --record one").out,
              AllOf(testing::StartsWith(R"({"games":8,"elo":)"), HasSubstr(R"("accuracy":null)")));
  run(match + "--seed 1 --jobs 3 --record three;" + match + "--seed 2 --record other");
  EXPECT_EQ(read("one"), read("three"));
  EXPECT_NE(read("one"), read("other"));
}

TEST_F(MatchCommand, RecordsEachOpeningFromBothSides) {
  run("connect4 match easy 'connect4 bot --seed 1 random # a, b' --games 2 --record games;"
      "head -n 1 games > first; tail -n 1 games > second");
  EXPECT_EQ(movesIn(read("first")).substr(0, 3), movesIn(read("second")).substr(0, 3));
  EXPECT_THAT(run("connect4 --load first").out, HasSubstr("+\n"));
  EXPECT_THAT(read("first"), HasSubstr(R"({"name":"A: easy","disc":"R"})"));
  EXPECT_THAT(read("second"), HasSubstr(R"({"name":"A: easy","disc":"Y"})"));
}

TEST_F(MatchCommand, TheRecordReplacesOnlyAnEarlierOne) {
  write("bot.py", "precious");
  expectFailure("connect4 match easy easy --record bot.py", "", 1, "is not a game");
  EXPECT_EQ(read("bot.py"), "precious");
  run("for games in 4 2; do connect4 match easy easy --games $games --record games; done");
  expectFailure("connect4 match easy hrad --record games", "", 2, "cannot start the bot 'hrad'");
  EXPECT_EQ(run("wc -l < games").out, "2\n");
}

TEST_F(MatchCommand, ABrokenBotForfeitsOneGameAndIsStartedAgain) {
  write("bot", "[ -e broke ] && exec connect4 bot; touch broke; read l; echo oh no >&2; exit 1");
  const Outcome outcome =
      run("connect4 match 'sh bot' random --games 4 --jobs 1 --seed 1 --json --record games");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(
      outcome.out,
      HasSubstr(R"("name":"sh bot","wins":3,"draws":0,"losses":1,"forfeits":1,"accuracy":1.0)"));
  EXPECT_THAT(outcome.err, AllOf(HasSubstr("game 1 is forfeited"), HasSubstr("oh no")));
  EXPECT_THAT(read("games"), HasSubstr(R"("forfeit":{"seat":1,"cause":"ended with status 1"})"));
}

TEST_F(MatchCommand, ShowsProgressAndOnCtrlCTheResultSoFar) {
  Process match = startInTerminal("connect4 match easy random --games 1000000 --cols 8");
  match.expect("of 1000000 games, A has +");
  match.send("\3");
  match.expect("Stopped after");
  match.expect("Elo (95% interval");
  EXPECT_EQ(match.finish().status, -SIGINT);
}

}  // namespace
}  // namespace connect4::test
