#include "cli/view/chart.hpp"
#include "connect4/core/text.hpp"
#include "support/program_test.hpp"

namespace connect4::test {
namespace {

using Review = ProgramTest;

// Red wins from the start with the middle of three cells, and anything else is a draw.
const std::string kTinyGame = "connect4 review --rows 1 --cols 3 --connect 2 --moves ";

TEST_F(Review, OpensWithWhatMattersAndEndsWithTheTable) {
  const std::string out = run(kTinyGame + "132 --names Ann,Bo").out;
  EXPECT_THAT(out, testing::StartsWith("Ann (Red): accuracy 50%, 1 missed win\n"
                                       "Bo (Yellow): accuracy 0%, 1 missed block\n\n"
                                       "Red    | ##\n"));
  EXPECT_THAT(out, HasSubstr("Turning point: move 2. Yellow played column 3, a missed block"));
  EXPECT_THAT(out, EndsWith("# Move  Then         Better\n"
                            "1 R 1?? draw         2 missed win\n"
                            "2 Y 3?? R wins in 1  2 missed block\n"
                            "3 R 2   R has won\n"
                            "Ann (Red) wins!\n"));
}

TEST_F(Review, FitsFortyColumns) {
  const std::string out =
      startInTerminal(
          "connect4 review --color never 257771314744647214456617233613313226655255 2>/dev/null",
          40)
          .finish()
          .out;
  for (std::string_view rest = out; !rest.empty();) {
    EXPECT_LE(takeUntil('\n', rest).size(), 41);
  }
}

TEST_F(Review, WritesJson) {
  EXPECT_EQ(run(kTinyGame + "1 --json").out,
            R"({"moves":[{"move":1,"seat":1,"column":1,"estimate":false,)"
            R"("before":{"outcome":"win","winner":1,"last_move":3,"score":1,"chance":null},)"
            R"("after":{"outcome":"draw","winner":null,"last_move":null,"score":0,"chance":null},)"
            R"("best":[2],"threw_away":"win","mark":"missed_win"}],)"
            R"("players":[{"name":"Player 1","accuracy":0.0},{"name":"Player 2","accuracy":null}],)"
            R"("turning_point":1})"
            "\n");
}

TEST_F(Review, ReadsAFileOrStdin) {
  run("connect4 --moves 4141414 --json > game");
  EXPECT_THAT(run("connect4 review game").out, HasSubstr("6 Y 1? "));
  EXPECT_EQ(run("connect4 review -", "dadadad").out, run("connect4 review --load game").out);
}

TEST_F(Review, GivesAnEstimateAsAChanceAndClaimsNothing) {
  const std::string review = "connect4 review --rows 9 --cols 12 --think 0.02 --moves 6,6";
  EXPECT_THAT(run(review + " --players 3").out, testing::ContainsRegex("1 R 6.? +R [0-9]+%"));
  EXPECT_THAT(
      run(review + " --json").out,
      testing::ContainsRegex(R"re("outcome":"(better|worse)","winner":null,"last_move":null,)re"
                             R"("score":null,"chance":0\.[0-9]+.,"best")"));
}

TEST_F(Review, ThatIsInterruptedPrintsWhatIsDone) {
  Process review = startInTerminal(
      "connect4 review --json --rows 20 --cols 20 --think 9999 --moves 9,1,9,1,9,1,9");
  review.expect(" of 7 moves");
  review.send("\3");
  const Outcome outcome = review.finish();
  EXPECT_EQ(outcome.status, -SIGINT);
  EXPECT_THAT(outcome.out, HasSubstr(R"({"move":7,)"));
  EXPECT_THAT(outcome.out, HasSubstr("interrupted: only the last"));
}

TEST(Chart, DrawsBarsOnEachSideOfEven) {
  const std::vector<cli::ChartPoint> points{{1, true}, {0, false}, {-2, false}, {3, false}};
  EXPECT_EQ(cli::renderChart(points, "Red", "🟡", 80),
            "\n"
            "Red    |   #\n"
            "       |   #\n"
            "       |?  #\n"
            "even   |----\n"
            "       |  #\n"
            "       |  #\n"
            "🟡     |\n"
            "move    1\n");
}

}  // namespace
}  // namespace connect4::test
