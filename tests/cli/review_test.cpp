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
            R"("before":{"outcome":"win","winner":1,"last_move":3,"score":1},)"
            R"("after":{"outcome":"draw","winner":null,"last_move":null,"score":0},)"
            R"("best":[2],"threw_away":"win"}]})"
            "\n");
}

TEST_F(Review, ReadsASavedGameAndLabelsEstimates) {
  run("connect4 --players 3 --moves 45 --json > game");
  EXPECT_THAT(run("connect4 review --load game --think 0.01").out, HasSubstr("(estimate)\n"));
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
