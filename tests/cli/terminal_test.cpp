#include <csignal>

#include "connect4/core/words.hpp"
#include "support/games.hpp"
#include "support/program_test.hpp"

namespace connect4::test {
namespace {

using Terminal = ProgramTest;

constexpr std::string_view kPrompt = "column 1-7: ";

void type(Process& game, std::string_view keys) {
  game.expect(kPrompt);
  game.send(keys);
}

TEST_F(Terminal, TwoPeoplePlayToTheEndAndKeepThePrompt) {
  for (const auto& [moves, result] : {std::pair{kRedWins, "(Red) wins!"}, {kDraw, "a draw."}}) {
    Process game = startInTerminal("connect4 --plain");
    for (Words words{moves}; !words.atEnd();) {
      type(game, std::string(words.next()) + '\r');
    }
    game.expect(result);
    game.expect("Game over");
    game.send("1\r");
    game.expect("the game is over");
    game.send("undo\r");
    type(game, "quit\r");
    EXPECT_EQ(game.finish().status, 0);
  }
}

TEST_F(Terminal, AMistakeKeepsTheTurnAndDoesNotCount) {
  Process game = startInTerminal("connect4 --plain");
  type(game, "é9\r");
  game.expect("'é9': not a column number");
  game.expect("Player 1 (Red), column 1-7: ");
  game.send("quit\r");
  EXPECT_EQ(game.finish().status, 0);
}

TEST_F(Terminal, EveryWayOutRestoresItAndKeepsTheGame) {
  for (const auto& [keys, status] :
       {std::pair{"quit\r", 0}, {"\4", 0}, {"5\3", -SIGINT}, {"\x1b\3", -SIGINT}, {"", -SIGTERM}}) {
    Process game = startInTerminal("connect4");
    type(game, "4\r");
    game.expect("Last moves");
    game.expect(kPrompt);
    *keys == 0 ? game.signal(SIGTERM) : game.send(keys);
    const Outcome outcome = game.finish();
    EXPECT_EQ(outcome.status, status);
    EXPECT_EQ(resumeCommandIn(outcome.out), "connect4 --moves 4");
    EXPECT_TRUE(game.terminalIsCooked());
  }
}

TEST_F(Terminal, KeysTypedAheadCount) {
  Process game = startInTerminal("sh -c 'read first; exec connect4'");
  game.send("\r4\r\4");
  EXPECT_EQ(resumeCommandIn(game.finish().out), "connect4 --moves 4");
}

TEST_F(Terminal, HasArrowKeysHistoryAndCompletion) {
  run("mkdir 'my games'; connect4 --moves 77 --json > 'my games/один.json'");
  Process game = startInTerminal("connect4 --plain");
  type(game, "2\x1b[D1 \r");
  type(game, "\x1b[A\r");
  type(game, "mo\t\r");
  game.expect("1212\r\n");
  type(game, "lo\tmy\t\t\r");
  game.expect("Loaded a game of 2 moves");
}

TEST_F(Terminal, OtherKeysTypeNothing) {
  Process game = startInTerminal("connect4 --plain");
  type(game, "\x1b[5~\x1b[2~\x1b[15~\x1bOP\x1b[Z\x1b[1;2A2 3\x1b[1;5D1 \r");
  type(game, "moves\r");
  game.expect("\n213\r\n");
}

TEST_F(Terminal, ReadsTheUsersKeyBindings) {
  write(".editrc", "bind -s ^O 4\n");
  Process game = startInTerminal("connect4 --plain");
  type(game, "\x0f 5\r");
  game.expect("(Red) plays column 4");
}

TEST_F(Terminal, ThePromptHasTheNameAsGiven) {
  for (const std::string name : {"สมศักดิ์", "कृष्ण", "Jose\u0301", "👩‍🚀"}) {
    EXPECT_THAT(startInTerminal("connect4 --plain --names " + name).expect(kPrompt),
                HasSubstr(name + " (Red)"));
  }
}

TEST_F(Terminal, ASuspendedGameCanBeKilled) {
  for (const std::string first : {"", "bg; wait %1; "}) {
    Process shell = startInTerminal("env PS1='ready> ' bash --norc -i");
    shell.send("connect4 --moves 4\r");
    type(shell, "\x1a");
    shell.expect("ready> ");
    shell.send(first + "kill %1\r");
    shell.expect("To resume:");
    shell.send("while jobs %1 2>&-; do sleep 0.01; done; echo gone$((1 + 1))\r");
    shell.expect("gone2");
  }
}

TEST_F(Terminal, TypingSurvivesAResize) {
  Process game = startInTerminal("connect4 --plain");
  type(game, "4 5");
  game.expect("4 5");
  game.signal(SIGWINCH);
  type(game, "\r");
  game.expect("(Yellow) plays column 5");
}

TEST_F(Terminal, HasColourUnlessTurnedOff) {
  const auto firstBoard = [&](const std::string& command) {
    return startInTerminal(command + " --moves 45").expect(kPrompt);
  };
  EXPECT_THAT(firstBoard("connect4 --plain"),
              AllOf(HasSubstr("\x1b[31mR"), HasSubstr("\x1b[33mY")));
  for (const char* command : {"connect4 --plain --color never", "env NO_COLOR=1 connect4 --plain",
                              "env TERM=dumb connect4"}) {
    EXPECT_THAT(firstBoard(command), HasSubstr(" R (Y)")) << command;
  }
}

TEST_F(Terminal, TheBoardFitsItsWidth) {
  EXPECT_THAT(startInTerminal("connect4 --plain", 20).expect("Player"),
              HasSubstr("| . . . . . . . |"));
}

TEST_F(Terminal, PromptsStayOutOfARedirectedResult) {
  Process game = startInTerminal("connect4 --json > game");
  type(game, "4\n");
  type(game, "\4");
  EXPECT_EQ(game.finish().status, 0);
  EXPECT_EQ(read("game"), run("connect4 --json", "4").out);
}

}  // namespace
}  // namespace connect4::test
