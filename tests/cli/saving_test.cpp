#include <unistd.h>

#include "support/program_test.hpp"

namespace connect4::test {
namespace {

using Saving = ProgramTest;

TEST_F(Saving, AFileHoldsTheDocument) {
  const Outcome saved = run("connect4 --players 3 --names Ann,Bo --json", "4 5\nsave game.json");
  EXPECT_EQ(read("game.json"), saved.out);
  EXPECT_EQ(run("connect4 --json --load game.json").out, saved.out);
  EXPECT_EQ(run("connect4 --json", "load game.json").out, saved.out);
}

TEST_F(Saving, TakesPathsAsPeopleWriteThem) {
  EXPECT_EQ(run("mkdir d; cd d; connect4", "4\nsave \"~/моя игра.json\"\n").status, 0);
  EXPECT_EQ(movesIn(read("моя игра.json")), "4");
  EXPECT_EQ(movesIn(run("connect4 --json '--load=~/моя игра.json'").out), "4");
}

TEST_F(Saving, ReplacesAGameAndKeepsItsLinkAndPermissions) {
  run("connect4; chmod 640 game; ln -s game link", "4\nsave game");
  EXPECT_EQ(run("connect4", "5\nsave link").status, 0);
  EXPECT_EQ(movesIn(read("game")), "5");
  EXPECT_EQ(run("stat -c %a game; readlink link").out, "640\ngame\n");
}

TEST_F(Saving, NeverReplacesAnythingElse) {
  write("notes", R"({"format": 1})");
  expectFailure("connect4", "save notes", 1, "cannot save 'notes': the file there is not a game");
  EXPECT_EQ(read("notes"), R"({"format": 1})");
  expectFailure("mkfifo pipe; connect4", "save pipe", 1, "not a plain file");
  expectFailure("connect4", "save no/such", 1, "cannot save 'no/such': No such file");
}

TEST_F(Saving, NeverReplacesItsOwnOutput) {
  for (const std::string file : {"/dev/stdout", "out"}) {
    expectFailure("connect4 --json > out", "4 4\nsave " + file + "\n5", 1, "output goes there");
    EXPECT_EQ(movesIn(read("out")), "4,4,5");
  }
}

TEST_F(Saving, KeepsTheOwner) {
  if (geteuid() != 0) {
    GTEST_SKIP() << "only root can save over another user's file";
  }
  run("connect4; chown 1234:5678 game; chmod 600 game", "4\nsave game");
  EXPECT_THAT(run("connect4; stat -c '%u %g %a' game", "5\nsave game").out,
              EndsWith("\n1234 5678 600\n"));
}

TEST_F(Saving, AGameThatWasLoadedFinishedIsNotCounted) {
  run("connect4 --moves 1212121 --json > won");
  for (const Outcome& outcome :
       {run("connect4 --load won", "new"), run("connect4", "load won\nnew")}) {
    EXPECT_THAT(outcome.out, HasSubstr("Player 1: 0 wins"));
  }
}

TEST_F(Saving, AFailedWriteLeavesTheOldFileWhole) {
  run("connect4", "4\nsave game");
  // With a temporary folder, the thread sanitizer would hit the limit first.
  expectFailure("ulimit -f 0; TMPDIR=none connect4", "5\nsave game", 1, "cannot save 'game'");
  EXPECT_EQ(movesIn(read("game")), "4");
  EXPECT_EQ(run("ls -A").out, ".input\ngame\n");
}

TEST_F(Saving, AFailedLoadKeepsTheLiveGame) {
  run("connect4 --moves 123 --json | sed s/3]/9]/ > bad");
  const Outcome outcome =
      expectFailure("connect4 --json", "4\nload bad\n5", 1, "cannot load 'bad': move 3: no such");
  EXPECT_EQ(movesIn(outcome.out), "4,5");
  expectFailure("connect4 --load missing", "", 1, "'missing': No such file");
  expectFailure("connect4 --load .", "", 1, "Is a directory");
  expectFailure("connect4 --load /dev/zero", "", 1, "larger than 32 MiB");
}

TEST_F(Saving, FlagsMayRepeatAFileButNotContradictIt) {
  run("connect4 --rows 5 --names Ann --moves 44 --json > game");
  EXPECT_EQ(run("connect4 --load game --rows 5 --cols 7 --names Ann --moves 4,4").status, 0);
  for (const std::string flag :
       {"--rows", "--cols", "--connect", "--players", "--discs", "--moves"}) {
    expectFailure("connect4 --load game " + flag + " 3", "", 2, flag + ": contradicts");
  }
}

TEST_F(Saving, AGameTooLongForFlagsResumesWithoutAFile) {
  run("for row in $(seq 40); do seq 999; done |"
      "connect4 --rows 41 --cols 999 --connect 999 --json > long");
  write("resume", run("connect4 --load long | sed '1,/To resume/d'").out);
  EXPECT_EQ(run("sh resume | sed '1,/To resume/d'").out, read("resume"));
  EXPECT_THAT(read("resume"), HasSubstr(read("long")));
  EXPECT_EQ(run("ls").out, "long\nresume\n");
}

TEST_F(Saving, ARematchShowsTheTally) {
  EXPECT_THAT(run("connect4 --names Ann,Bo", "1 2 1 2 1 2 1\nnew").out,
              HasSubstr("  Bo: 0 wins\n  Ann: 1 win\n  0 draws\nNew game. Bo (Red) starts."));
}

}  // namespace
}  // namespace connect4::test
