#include "play/seating.hpp"

#include <gtest/gtest.h>

#include "support/games.hpp"
#include "support/refusal.hpp"

namespace connect4 {
namespace {

using test::refuses;

/// The host has seat 1, and a game that has moves counts as resumed.
class SeatingTest : public testing::Test {
 protected:
  void start(const std::vector<std::string>& names, std::string_view moves) {
    const Rules rules{{.players = static_cast<int>(names.size())}};
    std::vector<Player> players = defaultPlayers(rules.players());
    for (Player& player : players) {
      player.name = names[seatOf(player.color)];
    }
    game = replay(Game{rules, players}, parseMoveList(moves, rules));
    seating = Seating{game, 0};
  }
  auto joining(const std::optional<std::string>& name, std::optional<int> seat = {}) {
    return [=, this] { return seating.seatFor(game, name, seat); };
  }

  Game game;
  Seating seating{game, 0};
};

TEST_F(SeatingTest, ANewGameFillsItsSeatsInOrder) {
  start({"Ann", "Bo", "Cy"}, "-");
  EXPECT_EQ(joining("Cy")(), 2);
  EXPECT_EQ(joining("Di")(), 1);
  seating.arrive(1);
  EXPECT_EQ(joining({})(), 2);
  seating.arrive(2);
  EXPECT_THAT(joining({}), refuses("full"));
}

TEST_F(SeatingTest, AResumedGameNeverGuesses) {
  start({"Ann", "Zoë", "Cy"}, "4");
  EXPECT_EQ(joining("ZOE\u0308")(), 1);
  EXPECT_EQ(joining({}, 2)(), 2);
  EXPECT_THAT(joining({}), refuses("--seat 2 (Zoë) or --seat 3 (Cy)"));
  EXPECT_THAT(joining("Di"), refuses("which seat"));
  EXPECT_THAT(joining({}, 0), refuses("not free"));
  seating.arrive(1);
  EXPECT_THAT(joining("zoë"), refuses("which seat"));
  EXPECT_EQ(joining("Di")(), 2);
}

TEST_F(SeatingTest, ANameThatTwoSeatsHaveIsNotEnough) {
  start({"Ann", "Bo", "Bo"}, "4");
  EXPECT_THAT(joining("Bo"), refuses("which seat"));
  EXPECT_EQ(joining("Bo", 2)(), 2);
}

TEST_F(SeatingTest, ASeatIsKeptUntilItIsReleased) {
  seating.arrive(1);
  EXPECT_THAT([&] { seating.release(1); }, refuses("away"));
  seating.leave(1, {});
  EXPECT_THAT(joining({}), refuses("full"));
  for (const int other : {-1, 0, 2}) {
    EXPECT_THAT([&] { seating.release(other); }, refuses("away"));
  }
  seating.release(1);
  EXPECT_EQ(joining({})(), 1);
}

TEST_F(SeatingTest, RotatesAsTheMatchDoes) {
  start({"Ann", "Bo", "Cy"}, "-");
  Match match{game};
  match.rematch();
  seating.rotate();
  EXPECT_EQ(match.game().players()[seating.ownSeat()].name, "Ann");
  EXPECT_EQ(seating.formerOwnSeat(), 0);
}

}  // namespace
}  // namespace connect4
