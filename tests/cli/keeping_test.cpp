#include <poll.h>

#include "support/program_test.hpp"
#include "window.hpp"

namespace connect4::test {
namespace {

namespace fs = std::filesystem;

class Keeping : public ProgramTest {
 protected:
  fs::path state() const { return folder() / ".local/state/connect4"; }

  std::vector<fs::path> keptFiles() const {
    std::vector<fs::path> files;
    std::error_code none;
    for (const fs::directory_entry& entry : fs::directory_iterator{state(), none}) {
      if (entry.path().extension() == ".json") {
        files.push_back(entry.path());
      }
    }
    return files;
  }

  /// The writing is done in the background.
  void awaitKept(std::string_view part) const {
    for (int tries = 0; tries < 10'000; ++tries) {
      for (const fs::path& file : keptFiles()) {
        if (read(file).find(part) != std::string::npos) {
          return;
        }
      }
      poll(nullptr, 0, 2);
    }
    FAIL() << "never kept " << part;
  }

  std::string playAndQuit(const std::string& flags, const std::string& lines) const {
    Process game = startInTerminal("connect4 --plain --color never " + flags);
    game.expect(": ");
    game.send(lines + "quit\r");
    return game.finish().out;
  }
};

TEST_F(Keeping, AKilledGameGoesOnWithItsPlayersAndTally) {
  {
    Window window{*this, "connect4 --names Ann,Bo --moves 121212"};
    window.type("1\r", "Rematch?");
    window.type("y\r5\r", "Last moves: 5");
    awaitKept("\"moves\":[5]");
    window.process().signal(SIGKILL);
    window.process().waitForExit();
  }
  Window fresh{*this, "connect4"};
  EXPECT_THAT(fresh.await("column 1-7"),
              HasSubstr("unfinished, after 1 move: connect4 --continue"));
  Window again{*this, "connect4 --continue"};
  EXPECT_THAT(again.await("Ann (Yellow), column"), HasSubstr("Ann: 1"));
  EXPECT_EQ(fs::status(state()).permissions(), fs::perms::owner_all);
  for (const fs::path& file : keptFiles()) {
    EXPECT_EQ(fs::status(file).permissions(), fs::perms::owner_read | fs::perms::owner_write);
  }
}

TEST_F(Keeping, AFinishedGameStillCountsTheNextDay) {
  playAndQuit("--moves 121212", "1\r");
  EXPECT_THAT(playAndQuit("--continue", "new\r"), HasSubstr("Player 2 has 0, Player 1 has 1"));
}

TEST_F(Keeping, TwoWindowsKeepTwoGames) {
  playAndQuit("", "1\r");
  playAndQuit("", "2\r");
  Window first{*this, "connect4 --continue"};
  const bool firstHasTwo = first.await("column 1-7").find("Last moves: 2") != std::string::npos;
  Window second{*this, "connect4 --continue"};
  second.await(firstHasTwo ? "Last moves: 1" : "Last moves: 2");
  expectFailure("connect4 --continue", "", 1, "no game to continue");
}

TEST_F(Keeping, OnlyTheLastTwentyAreKept) {
  std::string lines;
  for (int game = 0; game < 25; ++game) {
    lines += "1\rnew\r";
  }
  playAndQuit("", lines + "7\r");
  EXPECT_EQ(keptFiles().size(), 20U);
  awaitKept("\"moves\":[7]");
}

TEST_F(Keeping, APipedGameWritesNothing) {
  run("connect4", "4 4 5");
  startInTerminal("sh -c 'seq 399 | connect4 --cols 400 --rows 1'").finish();
  EXPECT_EQ(run("ls -A").out, ".input\n");
}

TEST_F(Keeping, AHomeThatCannotBeWrittenCostsOneNotice) {
  write(".local", "a file");
  const std::string out = playAndQuit("", "4\r5\r6\r");
  EXPECT_EQ(countOf("cannot keep", out), 1);
  EXPECT_EQ(resumeCommandIn(out), "connect4 --moves 456");
  EXPECT_THAT(out, Not(HasSubstr("connect4 --continue")));
}

TEST_F(Keeping, AGameTooLongToCopyIsResumedFromItsFile) {
  const std::string command =
      resumeCommandIn(playAndQuit("--cols 400 --rows 1 --moves $(seq -s, 399)", ""));
  EXPECT_THAT(command, HasSubstr("--load " + state().native()));
  EXPECT_THAT(run(command + " --quiet").out, EndsWith("after 399 moves.\n"));
}

TEST_F(Keeping, SaveAsksOnlyBeforeItReplacesAnotherGame) {
  EXPECT_THAT(playAndQuit("", "4\rsave game\r5\rsave game\r"), Not(HasSubstr("Replace")));
  EXPECT_THAT(playAndQuit("", "1\rsave game\rn\r"), HasSubstr("Not saved"));
  EXPECT_EQ(movesIn(read("game")), "4,5");
  playAndQuit("", "1\rsave game\ry\r");
  EXPECT_EQ(movesIn(read("game")), "1");
}

TEST_F(Keeping, ASaveHasTheTallyAndTheSeatOfABot) {
  write("bot", "while read -r line; do echo 0; done\n");
  run("connect4 --bot 'sh bot'", "2 3 4 5\nnew\nsave game");
  EXPECT_THAT(run("connect4", "load game\nscore").out, HasSubstr("Player 2 has 0, Player 1 has 1"));
  EXPECT_EQ(movesIn(run("connect4 --load game --bot 'sh bot' --json", "7").out), "1,7,1");
}

}  // namespace
}  // namespace connect4::test
