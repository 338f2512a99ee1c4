#include "connect4/core/player.hpp"

#include <gtest/gtest.h>

#include "support/refusal.hpp"

namespace connect4 {
namespace {

using test::refuses;

auto checkingDiscs(const std::string& first, const std::string& second) {
  std::vector<Player> players = defaultPlayers(2);
  players[0].disc = first;
  players[1].disc = second;
  return [players] { checkPlayers(players); };
}

TEST(Player, SeatsPastTheColoursAreNumbered) {
  const std::vector<Player> players = defaultPlayers(99);
  EXPECT_EQ(players[5].disc, "C");
  EXPECT_EQ(players[6].disc, "7");
  EXPECT_NO_THROW(checkPlayers(players));
}

TEST(Player, DiscsMayBeAnyPrintableText) {
  EXPECT_NO_THROW(checkingDiscs("🔴", "黄")());
  EXPECT_NO_THROW(checkingDiscs("e\u0301", "{}")());
}

TEST(Player, DiscsMustBeToldApart) {
  EXPECT_THAT(checkingDiscs("X", "X"), refuses("two players"));
  EXPECT_THAT(checkingDiscs("\u00e9", "e\u0301"), refuses("two players"));
  EXPECT_THAT(checkingDiscs("X", "."), refuses("empty cell"));
  EXPECT_THAT(checkingDiscs("X", "\uff0e"), refuses("empty cell"));
  EXPECT_THAT(checkingDiscs("X", ""), refuses("is empty"));
  EXPECT_THAT(checkingDiscs("X", "\u00a0"), refuses("is empty"));
  EXPECT_THAT(checkingDiscs("X", "\u0301"), refuses("is empty"));
  for (const char* blank : {"\u3164", "\uffa0", "\u115f\u1160", "\uffa0 \uffa0"}) {
    EXPECT_THAT(checkingDiscs("X", blank), refuses("is empty"));
  }
  EXPECT_THAT(checkingDiscs("X", "OOOOO"), refuses("too long"));
}

TEST(Player, NamesMustBeSafeToPrint) {
  EXPECT_THAT([] { checkName("a\x1b[2J"); }, refuses("'a\\x1b[2J' has control characters"));
  EXPECT_THAT([] { checkName("caf\xe9"); }, refuses("not UTF-8"));
  EXPECT_THAT([] { checkName("a,b"); }, refuses("comma"));
  EXPECT_THAT([] { checkName(std::string(41, 'a')); }, refuses("too long"));
}

TEST(Player, LevelsAreReadByName) {
  EXPECT_EQ(parseLevel("Hard"), Level::HARD);
  EXPECT_THAT([] { parseLevel("best"); }, refuses("easy, medium, hard, perfect, random"));
}

}  // namespace
}  // namespace connect4
