#include "connect4/cli/command_words.hpp"

#include <gtest/gtest.h>

#include "support/refusal.hpp"

namespace connect4::cli {
namespace {

using test::refuses;

std::string_view suggestionFor(std::string_view word) {
  const CommandWord* const nearest = nearestCommand(word);
  return nearest ? nearest->name : "";
}

TEST(CommandWords, SuggestsTheNearest) {
  EXPECT_EQ(suggestionFor("udno"), "undo");
  EXPECT_EQ(suggestionFor("SVAE"), "save");
  EXPECT_EQ(suggestionFor("q"), "quit");
  EXPECT_EQ(suggestionFor("exit"), "quit");
  EXPECT_EQ(suggestionFor("2x"), "");
  EXPECT_EQ(suggestionFor(std::string(100, 'n')), "");
}

TEST(CommandWords, AFileNameIsTheRestOfTheLine) {
  for (const char* rest : {" my game#1 ", " 'my game#1'", " \"my game#1\" # it's mine",
                           " my\\ game#1 # comment", " \"my game#1"}) {
    EXPECT_EQ(fileNameIn(rest), "my game#1") << rest;
  }
  EXPECT_EQ(fileNameIn(" Ann's game"), "Ann's game");
  EXPECT_THAT([] { fileNameIn(" # none"); }, refuses("needs a file name"));
  EXPECT_THAT([] { fileNameIn(" 'a' b"); }, refuses("more after"));
  EXPECT_THAT([] { fileNameIn(" a\x1b"); }, refuses("control characters"));
}

TEST(CommandWords, CompletesCommands) {
  EXPECT_EQ(complete("un").addition, "do");
  EXPECT_EQ(complete("SA").addition, "ve ");
  EXPECT_EQ(complete("").candidates.size(), commandWords().size());
  EXPECT_TRUE(complete("undo ").candidates.empty());
}

}  // namespace
}  // namespace connect4::cli
