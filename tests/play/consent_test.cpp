#include "play/consent.hpp"

#include <gtest/gtest.h>

#include "play/lobby.hpp"
#include "support/games.hpp"

namespace connect4 {
namespace {

TEST(Consent, NeedsEveryHumanAndNoComputer) {
  std::vector<Player> players = defaultPlayers(3);
  players[1].computer = Level::EASY;
  Consent consent;
  EXPECT_FALSE(consent.isUnanimous(players));
  consent.agree(0, Request::UNDO);
  EXPECT_FALSE(consent.isAwaitedFrom(players[1]));
  EXPECT_TRUE(consent.isAwaitedFrom(players[2]));
  EXPECT_FALSE(consent.isUnanimous(players));
  consent.agree(2, Request::UNDO);
  EXPECT_TRUE(consent.isUnanimous(players));
}

TEST(Consent, AnotherRequestStartsAfresh) {
  Consent consent;
  consent.agree(0, Request::UNDO);
  consent.agree(1, Request::REMATCH);
  EXPECT_EQ(consent.request(), Request::REMATCH);
  EXPECT_FALSE(consent.hasAgreed(0));
}

class LobbyTest : public testing::Test {
 protected:
  std::string news() { return std::get<std::string>(lobby.takeNews().value_or("")); }

  Match match{test::gameAfter("4")};
  Lobby lobby{match, 0};
};

TEST_F(LobbyTest, WaitsForTheMoverUnlessConsentIsAsked) {
  EXPECT_TRUE(lobby.isWaitingFor(1));
  EXPECT_FALSE(lobby.isWaitingFor(0));
  lobby.noteWant(1, Request::UNDO);
  EXPECT_EQ(news(), "Player 2 asks for an undo.");
  EXPECT_FALSE(lobby.isWaitingFor(1));
  EXPECT_TRUE(lobby.isAsked());
}

TEST_F(LobbyTest, ADeclineAMoveOrAnArrivalCancelsARequest) {
  lobby.consent.agree(1, Request::UNDO);
  lobby.noteDecline(1);
  EXPECT_EQ(news(), "Player 2 no longer wants an undo.");
  EXPECT_FALSE(lobby.consent.request());
  lobby.consent.agree(1, Request::UNDO);
  lobby.noteMove();
  EXPECT_FALSE(lobby.consent.request());
  lobby.consent.agree(1, Request::UNDO);
  lobby.notePresence(1, "Bo", true);
  EXPECT_FALSE(lobby.consent.request());
  EXPECT_EQ(news(), "Bo has joined in seat 2.");
}

TEST_F(LobbyTest, IsStrandedOnlyByAMoverWhoCameAndStayedAway) {
  EXPECT_FALSE(lobby.isStranded());
  lobby.notePresence(1, "Bo", false);
  EXPECT_TRUE(lobby.isStranded());
  lobby.absenceAllowed = std::chrono::hours{1};
  EXPECT_FALSE(lobby.isStranded());
}

}  // namespace
}  // namespace connect4
