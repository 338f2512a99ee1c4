#include "cli/parser.hpp"

#include <gtest/gtest.h>

#include "cli/terminal/completion.hpp"
#include "support/refusal.hpp"

namespace connect4::cli {
namespace {

using test::refuses;

Word firstOf(std::string_view line) {
  Word word;
  word.start(line);
  return word;
}

auto parsing(const std::string& line, Role role = LOCAL) {
  return [=] { return parse(firstOf(line), role); };
}

TEST(Parser, ReadsAColumnOrACommand) {
  EXPECT_EQ(parsing(" 012, 4")().column, 11);
  EXPECT_EQ(parsing("UNDO # why not")().command->name, "undo");
  EXPECT_EQ(parse(firstOf("save my game"), LOCAL).argument, " my game");
  EXPECT_THAT(parsing("new 2"), refuses("takes nothing after it"));
  Word second = firstOf("4 undo");
  second.advance();
  EXPECT_THAT([&] { parse(second, LOCAL); }, refuses("a line of its own"));
}

TEST(Parser, SuggestsTheNearestCommand) {
  EXPECT_THAT(parsing("udno"), refuses("did you mean undo?"));
  EXPECT_THAT(parsing("SVAE"), refuses("did you mean save?"));
  EXPECT_THAT(parsing("q"), refuses("did you mean quit?"));
  EXPECT_THAT(parsing("exit"), refuses("did you mean quit?"));
  EXPECT_THAT(parsing("2x"), refuses("try help"));
  EXPECT_THAT(parsing(std::string(100, 'n')), refuses("try help"));
}

TEST(Parser, KnowsOnlyTheCommandsOfItsRole) {
  EXPECT_THAT(parsing("Y 4"), refuses("not a column number or a command (try help)"));
  EXPECT_EQ(parsing("Y", GUEST)().command->name, "yes");
  EXPECT_THAT(parsing("invite", GUEST), refuses("try help"));
  EXPECT_THAT(parsing("hnit", HOST), refuses("try help"));
}

TEST(Parser, AFileNameIsTheRestOfTheLine) {
  for (const char* rest : {" my game#1 ", " 'my game#1'", " \"my game#1\" # it's mine",
                           " my\\ game#1 # comment", " \"my game#1"}) {
    EXPECT_EQ(fileNameIn(rest), "my game#1") << rest;
  }
  EXPECT_EQ(fileNameIn(" Ann's game"), "Ann's game");
  EXPECT_THAT([] { fileNameIn(" # none"); }, refuses("needs a file name"));
  EXPECT_THAT([] { fileNameIn(" 'a' b"); }, refuses("more after"));
  EXPECT_THAT([] { fileNameIn(" a\x1b"); }, refuses("control characters"));
}

TEST(Completion, OffersTheCommandsOfItsRole) {
  EXPECT_EQ(complete("un", LOCAL).addition, "do ");
  EXPECT_EQ(complete("SA", LOCAL).addition, "ve ");
  EXPECT_EQ(complete("h", GUEST).addition, "elp");
  EXPECT_EQ(complete("h", LOCAL).candidates.size(), 2U);
  EXPECT_TRUE(complete("undo ", LOCAL).candidates.empty());
}

}  // namespace
}  // namespace connect4::cli
