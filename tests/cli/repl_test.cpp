// The REPL and its commands, on a console made of strings.

#include "cli/repl.hpp"

#include <gmock/gmock.h>

#include "cli/transcript.hpp"
#include "play/computer.hpp"
#include "support/games.hpp"
#include "support/refusal.hpp"
#include "support/scripted_console.hpp"

namespace connect4::cli {
namespace {

using test::gameAfter;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

struct Sitting {
  explicit Sitting(std::string input, Console::Style style = {}, Game game = Game{})
      : console(std::move(input), style), match(std::move(game)) {}

  std::string movesAfterRunning() {
    Repl{session, screen}.run();
    return formatMoveList(match.game());
  }
  int play() { return cli::play(session, screen); }
  Reply reply(std::string_view name, std::string_view argument = {}) {
    session.screen = &screen;
    return findCommand(name, LOCAL)->run(session, argument);
  }

  test::ScriptedConsole console;
  Match match;
  Computer computer{{}, console.poller};
  Session session{console, match, &computer};
  Transcript screen{console, {&match}};
};

Game withComputerIn(int seat, std::string_view moves) {
  std::vector<Player> players = defaultPlayers(2);
  players[seat].computer = Level::MEDIUM;
  return replay(Game{Rules{}, players}, parseMoveList(moves, Rules{}));
}

TEST(Repl, PlaysEachColumnAndDrawsIt) {
  Sitting sitting{"1\n\n# a comment\n2, 3", {}, Game{Rules{{1, 3, 3}}}};
  EXPECT_EQ(sitting.movesAfterRunning(), "123");
  EXPECT_THAT(sitting.console.out,
              EndsWith("\nPlayer 1 (Red) plays column 3.\n  1  2  3\n+---------+\n"
                       "| R  Y (R)|\n+---------+\nThe board is full: a draw.\n"));
}

TEST(Repl, PromptsOnlyAPerson) {
  Sitting typed{"4", {.isInteractive = true}};
  typed.movesAfterRunning();
  EXPECT_EQ(typed.console.err, "Player 1 (Red), column 1-7: Player 2 (Yellow), column 1-7: ");
  Sitting piped{"4"};
  piped.movesAfterRunning();
  EXPECT_EQ(piped.console.err, "");
}

TEST(Repl, ARefusalKeepsTheTurnAndDropsTheLine) {
  Sitting sitting{"4\n\n9 5\n6"};
  EXPECT_EQ(sitting.play(), 1);
  EXPECT_EQ(formatMoveList(sitting.match.game()), "46");
  EXPECT_THAT(sitting.console.err, HasSubstr("line 3: '9': no such column"));
}

TEST(Repl, APersonsMistakesDoNotCount) {
  Sitting sitting{"x\n1 2 1 2 1 2 1 3\nundo", {.isInteractive = true}};
  EXPECT_EQ(sitting.play(), 0);
  EXPECT_EQ(sitting.match.game().moveCount(), 6);
}

TEST(Repl, AScriptStopsAtAMovePastTheEndOrWhenStrict) {
  EXPECT_THROW(Sitting{"1 2 1 2 1 2 1 3\nundo"}.movesAfterRunning(), InputError);
  Sitting strict{"x\n4"};
  strict.session.isStrict = true;
  EXPECT_THROW(strict.movesAfterRunning(), InputError);
  EXPECT_EQ(strict.match.game().moveCount(), 0);
}

TEST(Repl, QuitReadsNoFurther) { EXPECT_EQ(Sitting{"4\nquit\n5"}.movesAfterRunning(), "4"); }

TEST(Repl, AsksEachSeatsOwnSource) {
  EXPECT_EQ(Sitting("1", {}, withComputerIn(1, "1717")).movesAfterRunning(), "171711");
}

TEST(Repl, TheSourcesFollowThePlayersIntoARematch) {
  Sitting sitting{"new", {}, withComputerIn(1, "-")};
  EXPECT_EQ(sitting.movesAfterRunning().size(), 1U);
  EXPECT_THAT(sitting.console.out, HasSubstr("Player 2 (Red) plays"));
}

TEST(Commands, ReplyWithTextOrAChange) {
  Sitting sitting{"", {}, gameAfter("4455")};
  EXPECT_EQ(sitting.reply("moves").text, "4455\n");
  EXPECT_THAT(sitting.reply("hint").text,
              testing::StartsWith("Best: columns 3, 6 (Red wins in 2 moves).\n"));
  EXPECT_EQ(sitting.reply("undo").change.value_or(Change{}).kind, Change::Kind::UNDO);
  EXPECT_THAT(sitting.reply("board").text, HasSubstr(" R (R) "));
  EXPECT_EQ(sitting.reply("new").change.value_or(Change{}).replaced->moveCount(), 3);
  EXPECT_THAT([&] { sitting.reply("redo"); }, test::refuses("nothing to redo"));
  EXPECT_TRUE(sitting.reply("quit").leaves);
  EXPECT_EQ(sitting.console.out, "");
}

TEST(Commands, HelpListsJustWhatWorks) {
  Sitting sitting{""};
  EXPECT_THAT(sitting.reply("help").text, AllOf(HasSubstr("  hint "), Not(HasSubstr("  yes "))));
  sitting.session.role = GUEST;
  const std::string help = sitting.reply("help").text;
  EXPECT_THAT(help, AllOf(HasSubstr("  yes "), Not(HasSubstr("  free "))));
  for (const std::string name : {"load", "hint", "analyze"}) {
    EXPECT_THAT(help, Not(HasSubstr("  " + name)));
    EXPECT_THAT([&] { sitting.reply(name); }, test::refuses("shared"));
  }
}

TEST(Commands, StepThroughAGame) {
  const auto after = [](const char* input) {
    return Sitting{input, {}, gameAfter("445566")}.movesAfterRunning();
  };
  EXPECT_EQ(after("undo 4"), "44");
  EXPECT_EQ(after("undo 99\nredo 3 # some"), "445");
  EXPECT_EQ(after("goto 0\ngoto 5"), "44556");
  EXPECT_EQ(after("goto 2\ngoto 7\nundo 0\nundo x"), "44");
  EXPECT_EQ(after("goto 2\nnames Ann,Bo\nredo 9"), "445566");
  EXPECT_EQ((Sitting{"undo 2", {}, withComputerIn(1, "445566")}.movesAfterRunning()), "44");
}

TEST(Commands, ChangeWhoPlays) {
  Sitting sitting{""};
  const std::vector<Player>& players = sitting.match.game().players();
  sitting.reply("names", " Ann Lee , Bo");
  sitting.reply("names", ",Cy");
  EXPECT_EQ(players[0].name + players[1].name, "Ann LeeCy");
  sitting.reply("computer", " Hard");
  sitting.reply("new");
  sitting.reply("computer", "easy");
  EXPECT_EQ(players[0].computer, Level::EASY);
  EXPECT_TRUE(players[1].isHuman());
  sitting.reply("computer", "2=hard");
  sitting.reply("computer", "off");
  EXPECT_TRUE(players[0].isHuman() && players[1].isHuman());
  EXPECT_THAT([&] { sitting.reply("computer", "3=easy"); }, test::refuses("1 to 2"));
  EXPECT_THAT([&] { sitting.reply("names", "a,b,c"); }, test::refuses("up to 2"));
  EXPECT_THROW(sitting.reply("names", "\x1b[2J"), Refusal);
}

TEST(Commands, AComputerThatTakesTheTurnMovesAtOnce) {
  EXPECT_EQ((Sitting{"computer easy", {}, gameAfter("12121")}.movesAfterRunning()), "121211");
}

}  // namespace
}  // namespace connect4::cli
