#include "cli/view/frame.hpp"
#include "cli/view/palette.hpp"
#include "connect4/core/text.hpp"
#include "support/games.hpp"
#include "support/generators.hpp"
#include "support/program_test.hpp"
#include "window.hpp"

namespace connect4::test {
namespace {

using namespace std::chrono_literals;
using testing::AllOf;
using LiveScreen = ProgramTest;

const std::string kLeft = "\x1b[D";
const std::string kRight = "\x1b[C";
constexpr std::string_view kRed = "(Red), column 1-7:";
constexpr std::string_view kYellow = "(Yellow), column 1-7:";

int boardsIn(std::string_view text) { return countOf("-+", text) / 2; }

TEST_F(LiveScreen, HasOneBoardThroughAWholeGameAtAnySize) {
  for (const auto& [width, height] : {std::pair{80, 24}, {40, 15}, {200, 60}}) {
    Window window{*this, "sh -c 'seq 70; exec connect4 --names Ann,Bo'", width, height};
    EXPECT_THAT(window.await(kRed), AllOf(HasSubstr("help"), HasSubstr("computer medium")));
    window.type("4\r", kYellow);
    window.type("9\r", "no such column");
    EXPECT_THAT(window.type("4\r", kRed), Not(HasSubstr("no such column")));
    const std::string end = window.type("5\r5\r6 6\r7\r", "Rematch?");
    EXPECT_THAT(end, AllOf(HasSubstr("Ann (Red) wins!"), HasSubstr("Ann: 1")));
    EXPECT_EQ(countOf("[R]", end), 4);
    EXPECT_THAT(window.type("y\r", "Bo (Red), column"), HasSubstr("Ann: 1"));
    EXPECT_EQ(boardsIn(window.history()), 1) << window.history();
    EXPECT_THAT(window.history(), testing::ContainsRegex("\n69 *\n70 *\n"));
    window.type("quit\r", "Score: Bo has 0, Ann has 1.");
    EXPECT_EQ(window.process().finish().status, 0);
    EXPECT_TRUE(window.process().terminalIsCooked());
  }
}

TEST_F(LiveScreen, ArrowsAimAndEnterDropsOnlyWhatIsAimed) {
  Window window{*this, "connect4 --moves 5555552"};
  window.await(kYellow);
  window.type("\r" + kRight + kRight + kRight + kRight + "\r\r\r", "5 5 2 6\n");
  window.type(kLeft + "1" + kLeft + "3 \r", "2 6 3 1\n");
  window.type(kLeft + kLeft + "\r", "3 1 1\n");
}

TEST_F(LiveScreen, DiscsAndNamesHaveTheirColoursUnlessTurnedOff) {
  Window window{*this, "connect4 --moves 45"};
  window.await(kRed);
  EXPECT_EQ(window.cellOf("(Y)").bg.indexed.idx, 220);
  EXPECT_EQ(window.cellOf("+-").bg.indexed.idx, 26);
  EXPECT_EQ(window.cellOf("Player 1 (Red),").fg.indexed.idx, 196);

  Window plain{*this, "env NO_COLOR=1 connect4 --players 3 --moves 456"};
  EXPECT_THAT(plain.await(kRed), HasSubstr("| .  .  .  R (Y)(G) . |"));
  const VTermColor background = plain.cellOf("(Y)").bg;
  EXPECT_TRUE(VTERM_COLOR_IS_DEFAULT_BG(&background));
}

TEST_F(LiveScreen, LongOutputScrollsAndStaysInSight) {
  Window window{*this, "connect4"};
  window.await(kRed);
  EXPECT_THAT(window.type("help\r", "Enter shows the board"), HasSubstr("Get 4 of your discs"));
  window.type("4\r", kYellow);
  EXPECT_EQ(boardsIn(window.history()), 1);
  EXPECT_THAT(window.history(), HasSubstr("Get 4 of your discs"));
}

TEST_F(LiveScreen, NothingThatIsTypedLeavesATrace) {
  Window window{*this, "connect4 --computer hard", 40, 24};
  window.await(kRed);
  window.type(std::string(100, 'x') + "\r", "try help");
  window.type("s\t", "score  save");
  window.type("\x7f\t", "goto");
  window.type("1\r1\r2\rmo\t", "column 1-7: moves");
  EXPECT_EQ(boardsIn(window.history()), 1) << window.history();
  EXPECT_EQ(countOf("column 1-7", window.history()), 1) << window.history();
  EXPECT_EQ(countOf("Player 1: 0", window.history()), 1) << window.history();
  window.type("\fx", "column 1-7: movesx");
  EXPECT_THAT(window.screen(), HasSubstr("Hard computer"));
}

TEST_F(LiveScreen, ALargeBoardScrollsWithTheDiscAndIsDrawnAgainOnAResize) {
  Window window{*this, "connect4 --rows 30 --cols 40 --moves 20"};
  EXPECT_THAT(window.await("column 1-40"), HasSubstr("Only columns 11-29 of 40, rows 1-13 of 30"));
  std::string keys;
  for (int count = 0; count < 30; ++count) {
    keys += kRight;
  }
  window.type(keys + "\r", "Last moves: 20 40");
  EXPECT_THAT(window.screen(), HasSubstr("columns 22-40"));
  window.type("1", "column 1-40: 1");
  window.resize(200, 60);
  window.await("  1   2   3");
  EXPECT_THAT(window.await("column 1-40: 1"), Not(HasSubstr("Only")));
  EXPECT_EQ(boardsIn(window.history()), 1);
}

TEST_F(LiveScreen, ALongNameIsCutSoThatTheRestFits) {
  Window window{*this, "connect4 --names " + std::string(40, 'A') + " --moves 1212", 40, 15};
  window.type("1\r2\r1\r", "... (Red) wins!");
  window.await("Rematch?");
  EXPECT_EQ(countOf("Player 2: 0", window.history()), 1) << window.history();
}

TEST_F(LiveScreen, IsDrawnAnewAfterASuspension) {
  Window window{*this, "env PS1='ready> ' bash --norc -i", 80, 60};
  window.type("connect4 --color never\r", kRed);
  window.type("\x1a", "Stopped");
  window.type("echo kept$((1 + 1))\r", "kept2");
  window.type("fg\r4\r", kYellow);
  EXPECT_THAT(window.screen(), HasSubstr("kept2"));
}

TEST_F(LiveScreen, PlainScrollsAsAPipeDoes) {
  for (const char* command : {"connect4 --plain", "env TERM=dumb connect4"}) {
    Window window{*this, command};
    window.await(kRed);
    EXPECT_THAT(window.type("4\r", kYellow), HasSubstr("Player 1 (Red) plays column 4.\n"));
    EXPECT_EQ(boardsIn(window.history()), 2);
  }
}

std::string frameOf(const Game& game, const cli::GridStyle& style) {
  std::string text;
  for (const std::string& line : cli::renderFrame(Match{game}, {style}, {79, 22}).lines) {
    text += line + '\n';
  }
  return text;
}

TEST(Frame, ADiscFallsAndThenTheLineLightsUp) {
  const Game game = gameAfter(kRedWins);
  EXPECT_LE(cli::fallTime(game), 200ms);
  EXPECT_THAT(frameOf(game, {.sinceLastMove = 0ms}),
              AllOf(HasSubstr("+\n| .  .  .  .  .  .  R |"), HasSubstr("R  R  R  . |"),
                    Not(HasSubstr("wins"))));
  EXPECT_THAT(frameOf(game, {.sinceLastMove = cli::fallTime(game)}), HasSubstr("[R] R  R  R |"));
  EXPECT_THAT(frameOf(game, {.sinceLastMove = cli::motionTime(game)}), HasSubstr("[R][R][R][R]|"));
}

TEST(Frame, FitsAnyWindowAndShowsTheLastMove) {
  EXPECT_TRUE(rc::check([] {
    const Rules rules = anyRules(anyOf(0, 1) == 0 ? 9 : 120, 12);
    std::vector<Player> players = defaultPlayers(rules.players());
    players[0].name = "Ann 🦊 of the very long name";
    players[1].disc = anyOf(0, 1) == 0 ? "🟡" : "Y";
    Game game{rules, players};
    for (int moves = anyOf(1, 60); moves > 0 && !game.isOver(); --moves) {
      game.playMove(anyOpenColumn(game));
    }
    const cli::Size room{anyOf(16, 200), anyOf(10, 60)};
    const cli::Frame frame = cli::renderFrame(
        Match{game}, {.grid = {.color = anyOf(0, 1) == 0}, .message = "Some words to wrap"}, room);
    RC_ASSERT(std::ssize(frame.lines) <= room.height);
    bool hasMark = false;
    for (const std::string& line : frame.lines) {
      const std::string text = withoutColors(line);
      RC_ASSERT(displayWidth(text) <= room.width);
      hasMark |= text.starts_with('|') && text.find_first_of("([") != std::string::npos;
    }
    RC_ASSERT(hasMark);
  }));
}

}  // namespace
}  // namespace connect4::test
