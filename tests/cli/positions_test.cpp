#include "cli/view/board.hpp"
#include "cli/view/frame.hpp"
#include "connect4/core/position_reader.hpp"
#include "support/games.hpp"
#include "support/generators.hpp"
#include "support/program_test.hpp"

namespace connect4::test {
namespace {

using Positions = ProgramTest;

const std::string kBoard = ".......\n.......\n.......\n.......\n...O...\n..OXX..\n";

Game withAnyDiscs(const Game& game) {
  const std::vector<std::array<const char*, 2>> pairs{{"R", "Y"},   {"Y", "R"},    {"O", "X"},
                                                      {"🐱", "🐶"}, {"Ann", "Bo"}, {"#", "/"}};
  std::vector<Player> players = game.players();
  const auto& [first, second] = pairs[anyOf(0, 5)];
  players[0].disc = first;
  players[1].disc = second;
  return withPlayers(game, players);
}

TEST(PrintedBoards, AllReadBack) {
  EXPECT_TRUE(rc::check([] {
    const Game game = withAnyDiscs(anyLongGame(anyRules(20, 2)));
    const bool color = anyOf(0, 1) == 1;
    std::string text = "Some game\n";
    if (anyOf(0, 2) > 0) {
      text += cli::renderBoard(game, {color, anyOf(0, 1) * anyOf(12, 80)});
    } else {
      const cli::Size room{anyOf(170, 300), anyOf(30, 90)};
      for (const std::string& line : cli::renderFrame(Match{game}, {.grid = {color}}, room).lines) {
        text += line + '\n';
      }
    }
    RC_LOG() << text;
    RC_ASSERT(sameDiscs(readPosition(text + "4 moves\n", {game.rules().values()}).game, game));
  }));
}

TEST(PrintedBoards, AGameReadsBackFromEachFormOfOneLine) {
  EXPECT_TRUE(rc::check([] {
    const Game game = anyLongGame(Rules{{anyOf(4, 12), anyOf(4, 12)}});
    const Rules& rules = game.rules();
    std::string letters;
    std::string cells;
    std::string fromZero;
    std::vector<int> heights(rules.columns());
    for (const int column : game.moves()) {
      letters += static_cast<char>('A' + column);
      cells += static_cast<char>('a' + column) + std::to_string(++heights[column]) + ' ';
      fromZero += std::to_string(column) + ',';
    }
    std::string flat;
    for (int cell = 0; cell < rules.cells(); ++cell) {
      const auto disc =
          game.board().at(rules.rows() - 1 - cell / rules.columns(), cell % rules.columns());
      flat += disc ? static_cast<char>('1' + seatOf(*disc)) : '0';
    }
    const std::string oneLine = readPosition(flat, {rules.values()}).word;
    for (const std::string& text :
         {formatMoveList(game), letters, cells, flat, oneLine, toDocument(game)}) {
      RC_ASSERT(sameDiscs(readPosition(text, {rules.values()}).game, game));
    }
    RC_ASSERT(sameDiscs(readPosition(fromZero, {rules.values(), true}).game, game));
  }));
}

TEST_F(Positions, OneReaderServesFlagsCommandsAndOperands) {
  write("board", kBoard);
  write("moves", "3 3\n4 2\n");
  EXPECT_EQ(movesIn(run("connect4 --json --moves 'd1 d2 e1 c1'").out), "4,4,5,3");
  EXPECT_EQ(movesIn(run("connect4 --json --zero-based --load moves", "1").out), "4,4,5,3,1");
  EXPECT_EQ(movesIn(run("connect4 --json --load -", kBoard).out), "4,3,5,4");
  EXPECT_EQ(movesIn(run("connect4 --json", "load -\n" + kBoard + "\n7\n").out), "4,3,5,4,7");
  const Outcome loaded = run("connect4 --names Ann,Bo", "load board");
  EXPECT_THAT(loaded.out, HasSubstr("X started, and is Red here. X is to move."));
  EXPECT_THAT(loaded.out, HasSubstr("Ann (Red) is to move"));
  EXPECT_THAT(run("connect4 solve board").out, EndsWith("/..OXX.. -2\n"));
}

TEST_F(Positions, NothingIsGuessed) {
  write("face", "4453");
  write("board", kBoard);
  write("nothing", "\n");
  expectFailure("connect4 review face", "", 2, "the position 6135 or a file");
  expectFailure("connect4 review gone.json", "", 2, "no such file, and not a position");
  expectFailure("connect4 review board", "", 2, "no history");
  expectFailure("connect4 --load board --rows 7", "", 2, "--rows: contradicts");
  expectFailure("connect4 --load nothing", "", 1, "it is empty");
  expectFailure("connect4 --first Z", "", 2, "--first");
  expectFailure("connect4 --load board", "review", 1, "no history");
}

TEST_F(Positions, AFileOfManyGamesPointsToStdinAndABoardOnStdinToAFile) {
  write("games", "4453\n4455\n");
  expectFailure("connect4 solve games", "", 1, "a file is one game, and stdin takes one a line");
  expectFailure("connect4 solve", ".......\n", 1, "give its file as an operand");
}

TEST_F(Positions, ReplayJudgesAGameALineAndRunsNoCommand) {
  write("game", "4453");
  const Outcome outcome =
      expectFailure("connect4 replay", "4455667\nsave out\ngame\ndd\n", 1, "line 3: 'game'");
  EXPECT_EQ(outcome.out, "4455667 Player 1 (Red) wins!\n44 Unfinished after 2 moves.\n");
  EXPECT_FALSE(std::filesystem::exists(folder() / "out"));
  EXPECT_EQ(
      run("connect4 replay --json", "45\n8\n").out,
      toDocument(gameAfter("45")) + "\n" +
          R"re({"line":2,"position":"8","error":"move 1: no such column (the board has 1-7)"})re"
          "\n");
}

TEST_F(Positions, SolveReadsItsOwnOutputAndKeepsRowsPaired) {
  EXPECT_EQ(run("connect4 solve --all 4453 - 3 | connect4 solve | connect4 solve").out,
            "4453 -2\n- 1\n3 0\n");
  EXPECT_EQ(run("connect4 solve --json", "ddec\n1212121\n..../..../..../X...\n").out,
            R"({"line":1,"position":"4453","score":-2})"
            "\n"
            R"({"line":2,"position":"1212121","error":"the game is already over"})"
            "\n"
            R"({"line":3,"position":"..../..../..../X...","score":0})"
            "\n");
  EXPECT_THAT(run("connect4 solve --json --all 444444").out, HasSubstr(R"("scores":[)"));
}

TEST_F(Positions, SolveGivesUpOnAHardOneAndGoesOn) {
  const std::string solve = "connect4 solve --rows 9 --cols 9 --think 0.05 - 121212";
  EXPECT_EQ(expectFailure(solve, "", 1, "position 1: out of time; proven so far: score from").out,
            "- ?\n121212 38\n");
  EXPECT_THAT(run(solve + " --json").out, testing::ContainsRegex(R"("low":-[0-9]+,"high":[0-9]+)"));
  EXPECT_THAT(run(solve + " --all").out, testing::StartsWith("- ? ? ?"));
}

TEST_F(Positions, AnalyzeLinesUpValuesAndLooksTheSameInAGame) {
  const std::string out = run("connect4 analyze 4455").out;
  EXPECT_THAT(out, HasSubstr("| .  .  .  R  R  .  . |\n"
                             "+---------------------+\n"
                             "  L  L  W  W  W  W  L\n"
                             " 16 17  2 18 18  2 17\n"
                             "        ^        ^\n"
                             "Red to move."));
  EXPECT_THAT(out, HasSubstr("|  .  <.> R1   R   R  <.>  . |"));
  EXPECT_THAT(run("connect4 --moves 4455", "analyze").out, HasSubstr(out));
  EXPECT_THAT(run("connect4 analyze 4455 | connect4 analyze").out, HasSubstr("Best: columns 3, 6"));
  EXPECT_THAT(run("connect4 analyze --json 4455").out,
              testing::StartsWith(
                  R"({"to_move":1,"best":[3,6],"line":[3,2,6],"reason":{"kind":"two_threats",)"));
  EXPECT_THAT(run("connect4 analyze --json 444444").out, HasSubstr("},null,{"));
  EXPECT_THAT(run("connect4 analyze").out, HasSubstr("Best: column 4"));
  expectFailure("connect4 analyze 1212121", "", 1, "the game is over");
}

}  // namespace
}  // namespace connect4::test
