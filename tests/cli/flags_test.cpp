#include "cli/options/flags.hpp"

#include <fmt/format.h>

#include "support/program_test.hpp"

namespace connect4::test {
namespace {

using Flags = ProgramTest;

TEST_F(Flags, HelpHasExamplesAndVersionHasANumber) {
  EXPECT_THAT(run("connect4 --help").out, HasSubstr(cli::examples().back().command));
  EXPECT_EQ(run("connect4 --version").out, "connect4 " CONNECT4_VERSION "\n");
}

TEST_F(Flags, NumbersAreDecimal) {
  EXPECT_THAT(run("connect4 --json --rows 010 --cols=09 --connect 5").out,
              HasSubstr(R"("rows":10,"cols":9,"connect":5)"));
}

TEST_F(Flags, AWrongOneIsNamed) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"--rows 0x10", "--rows: '0x10'"},
      {"--rows ''", "--rows: ''"},
      {"--cols -1", "--cols: '-1'"},
      {"--cols 99999999999999999999", "1 to 1000; change --cols"},
      {"--rows 3 --cols 3", "change --connect"},
      {"--players 43", "43 players cannot share 42 cells"},
      {"--names A,B,C", "--players 3"},
      {"--names A,", "is empty; change --names"},
      {"--discs Y", "two players; change --discs"},
      {"--color blue", "--color: 'blue'"},
      {"--moves 1111111", "--moves: move 7: column 1 is full"},
      {"--moves 44,5", "--moves: '44'"},
      {"--computer best", "--computer: 'best' is not a level"},
      {"--computer 3=easy", "no seat from 1 to 2"},
      {"--computer easy --computer hard", "seat 2 is given twice"},
      {"--seed -1", "--seed: '-1'"},
      {"--think 0", "--think: '0'"},
      {"--think nan", "--think: 'nan'"},
      {"solve --threads 0", "--threads: must be from 1"},
      {"--quiet solve", "--quiet does not apply to solve"},
      {"solve --rows 20 --cols 20", "the solver holds boards where"},
      {"--rows 5 solve --rows 6", "--rows is given twice"},
      {"solve --memory 1", "--memory: must be from 2"},
      {"review", "review needs a game"},
      {"review solve", "solve"},
      {"--rows", "--rows"},
      {"--columns 9", "'--columns' is not expected (did you mean --cols?)"},
      {"solve --wek", "did you mean --weak?"},
      {"sovle", "did you mean solve?"},
      {"--all", "--all does not apply to a plain game"},
      {"--names= --json", "the name '' is empty"},
      {"--rows= 5", "'5' is not expected"},
      {"--discs \u3164", "is empty"},
      {"'--\x1b[2J'", "--\\x1b[2J"},
  };
  for (const auto& [flags, cause] : cases) {
    EXPECT_EQ(expectFailure("connect4 " + flags, "", 2, cause).out, "");
  }
}

TEST_F(Flags, ValuesAndOperandsArriveAsTyped) {
  for (const std::string name : {"[[AA]]", "[A]", "{}", "%%", "++", ":", "--", "solve", "\"A\""}) {
    for (const std::string flag : {"--names ", "--names="}) {
      EXPECT_THAT(run(fmt::format("connect4 {}'{}'", flag, name), "4").out,
                  HasSubstr('\n' + name + " (Red) plays"));
    }
  }
  EXPECT_EQ(movesIn(run("connect4 --moves=$UNSET --json").out), "");
  EXPECT_EQ(run("connect4 solve '[4,4,5,3]' '[4, 4, 5, 3]' -- '[]'").out,
            "4,4,5,3 -2\n4,4,5,3 -2\n- 1\n");
}

TEST_F(Flags, NamesAndDiscsAreOnlyText) {
  EXPECT_THAT(run("connect4 --names '{0}%s, Zoë' --discs '{},X'", "1 2").out,
              AllOf(HasSubstr("{0}%s ({}) plays column 1"), HasSubstr("Zoë (X) plays column 2")));
}

TEST_F(Flags, APipeGetsColourOnlyOnRequest) {
  EXPECT_THAT(run("connect4 --moves 4").out, Not(HasSubstr("\x1b")));
  EXPECT_THAT(run("connect4 --moves 4 --color always").out, HasSubstr("\x1b[31mR"));
}

TEST_F(Flags, NinetyNineCanPlay) {
  std::string moves;
  for (int move = 0; move < 99 * 2; ++move) {
    // Only the last seat plays in the same column twice.
    moves += std::to_string(move % 99 == 98 ? 200 : move + 1) + ' ';
  }
  EXPECT_THAT(run("connect4 --players 99 --cols 200 --connect 2 --quiet", moves).out,
              EndsWith("Player 99 (99) wins!\n"));
}

}  // namespace
}  // namespace connect4::test
