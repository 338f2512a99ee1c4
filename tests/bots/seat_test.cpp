// `--bot`, with bots that work and bots that do not.

#include "support/program_test.hpp"

namespace connect4::test {
namespace {

class BotSeat : public ProgramTest {
 protected:
  BotSeat() { write("first", "while read -r line; do echo 0; done\n"); }
};

TEST_F(BotSeat, TheExamplePlaysAnySeatOnAnyBoard) {
  run("cp '" EXAMPLES "/bot.py' .");
  EXPECT_EQ(movesIn(run("connect4 --json --bot 'python3 bot.py'", "1 2").out), "1,4,2,4");
  EXPECT_EQ(
      movesIn(run("connect4 --json --rows 300 --cols 301 --players 3 --bot '1=X=1 python3 bot.py' "
                  "--bot '3=sh first'",
                  "9")
                  .out),
      "151,9,1,151");
}

TEST_F(BotSeat, FollowsItsPlayerThroughUndoRematchAndLoad) {
  const std::string game = "connect4 --json --bot 'sh first'";
  EXPECT_EQ(movesIn(run(game, "4\n5\nundo\n6").out), "4,1,6,1");
  EXPECT_EQ(movesIn(run(game, "new\n5").out), "1,5,1");
  EXPECT_EQ(movesIn(run(game, "4\nsave game\nnew\nload game\n5").out), "4,1,5,1");
}

TEST_F(BotSeat, OnlyTheCommandLineStartsOne) {
  run("connect4 --bot 'sh first'", "4\nsave game");
  EXPECT_EQ(read("game"), run("connect4 --json --moves 41").out);
  run(R"(sed 's/"disc":"Y"/&,"bot":"touch started"/' game > edited)");
  EXPECT_EQ(movesIn(run("connect4 --json --load edited", "5 6").out), "4,1,5,6");
  EXPECT_EQ(run("test -e started").status, 1);
  EXPECT_EQ(movesIn(run("connect4 --json --load game --bot 'sh first'", "5").out), "4,1,5,1");
}

TEST_F(BotSeat, AFailureNamesItsCauseAndKeepsTheGame) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"(read l; printf "\033[2J\n"; cat)",
       "answered '\\x1b[2J', which is not a column from 0 to 6"},
      {"read l; echo 0; cat", "answered 0, a column that is full"},
      {"read l; yes 3", "where one line was due"},
      {"read l; cat /dev/zero", "a line of over 1024 bytes"},
      {"read l; exit 3", "ended with status 3"},
      {"read l; kill -9 $$", "killed by signal 9"},
      {"read l; exec >&-; sleep 99", "closed its stdout"},
  };
  for (const auto& [script, cause] : cases) {
    write("bot", "echo it hurts >&2; " + script);
    const Outcome outcome =
        expectFailure("connect4 --moves 111111 --bot 'exec sh bot'", "4", 1, cause);
    EXPECT_THAT(outcome.err, HasSubstr("position: 1111114\n  its stderr ends:\n    it hurts\n"));
    EXPECT_EQ(resumeCommandIn(outcome.out), "connect4 --bot 2='exec sh bot' --moves 1111114");
  }
}

TEST_F(BotSeat, TimeOverTheLimitComesOutOfTheReserve) {
  const std::string slow =
      "connect4 --json --think 0.001 --bot 'while read l; do sleep 0.1; echo 0; done'";
  EXPECT_EQ(movesIn(run(slow, "4 5").out), "4,1,5,1");
  expectFailure(slow + " --reserve 0.25", "4 5 7 2", 1, "ran out of time");
  const std::string hasty = "connect4 --json --think 0.05 --reserve 0 ";
  expectFailure(hasty + "--bot 'yes >&2'", "4", 1, "ran out of time");
  expectFailure(hasty + "--rows 300 --cols 300 --bot 'sleep 99'", "4", 1,
                "does not read its input");
}

TEST_F(BotSeat, OneThatCannotStartIsAnErrorBeforeAnyGame) {
  for (const std::string bot : {"nowhere", "./first", "\"no where\" x", "sh (", "kaggle:none.py"}) {
    EXPECT_EQ(expectFailure("connect4 --bot '" + bot + "'", "4", 2, "cannot start the bot").out,
              "");
  }
  expectFailure("connect4 --bot ''", "", 2, "not a command");
  expectFailure("connect4 --bot 3=cat", "", 2, "no seat 3");
  expectFailure("connect4 --bot cat --computer easy", "", 2, "has a program already");
}

TEST_F(BotSeat, NoChildOutlivesTheGame) {
  for (const int signal : {SIGINT, SIGKILL}) {
    // The reader of the named pipe ends when the bot and its own child have both let go of it.
    run("rm -f alive; mkfifo alive");
    Process watcher = start("cat alive");
    Process game =
        start("connect4 --bot '1=exec 3> alive; trap \"\" TERM; sleep 999 & echo up >&3; wait'");
    watcher.expect("up");
    game.signal(signal);
    EXPECT_EQ(watcher.waitForExit(), 0);
  }
}

TEST_F(BotSeat, MayFinishItsWorkWhenTheGameEnds) {
  run("connect4 --bot 'sh first; echo learnt > notes'", "4");
  EXPECT_EQ(read("notes"), "learnt\n");
}

}  // namespace
}  // namespace connect4::test
