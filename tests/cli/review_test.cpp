#include "cli/view/chart.hpp"
#include "support/program_test.hpp"

namespace connect4::test {
namespace {

using Review = ProgramTest;

// Red wins from the start with the middle of three cells, and anything else is a draw.
const std::string kTinyGame = "connect4 review --rows 1 --cols 3 --connect 2 --moves ";

TEST_F(Review, MarksWhatWasThrownAway) {
  EXPECT_THAT(run(kTinyGame + "132").out,
              testing::StartsWith(
                  "Move Player  Col  Before                   After                    Best\n"
                  "1    Red     1    Red wins in 2 moves      a draw                   2\n"
                  "  ?? Red threw away a win; better: 2\n"
                  "2    Yellow  3    a draw                   Red wins in 1 move       2\n"
                  "  ?? Yellow threw away a draw; better: 2\n"
                  "3    Red     2    Red wins in 1 move       Red has won              2\n"
                  "Player 1 (Red) wins!\n\n"
                  "Red    | ##\n"));
}

TEST_F(Review, FitsANarrowTerminal) {
  EXPECT_THAT(startInTerminal(kTinyGame + "1", 40).finish().out,
              HasSubstr("1. Red plays 1\r\n  before: Red wins in 2 moves\r\n"));
}

TEST_F(Review, WritesJson) {
  EXPECT_EQ(run(kTinyGame + "1 --json").out,
            R"({"moves":[{"move":1,"seat":1,"column":1,"estimate":false,)"
            R"("before":{"outcome":"win","winner":1,"last_move":3,"score":1,"chance":null},)"
            R"("after":{"outcome":"draw","winner":null,"last_move":null,"score":0,"chance":null},)"
            R"("best":[2],"threw_away":"win"}]})"
            "\n");
}

TEST_F(Review, ReadsASavedGameAndLabelsEstimates) {
  run("connect4 --players 3 --moves 45 --json > game");
  EXPECT_THAT(run("connect4 review --load game --think 0.01").out, HasSubstr(" (est"));
}

TEST_F(Review, GivesAnEstimateAsAChanceAndClaimsNothing) {
  const std::string review = "connect4 review --rows 9 --cols 12 --think 0.02 --moves 6,6";
  EXPECT_THAT(run(review).out,
              testing::ContainsRegex("1 +Red +6 +[0-9]+% for Red +[0-9]+% for Red"));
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
