#include "play/match.hpp"

#include <gtest/gtest.h>

#include "support/games.hpp"
#include "support/refusal.hpp"

namespace connect4 {
namespace {

using test::gameAfter;
using test::refuses;

Game againstComputer(int seat, std::string_view moves) {
  std::vector<Player> players = defaultPlayers(2);
  players[seat].computer = Level::EASY;
  return replay(Game{Rules{}, players}, parseMoveList(moves, Rules{}));
}

TEST(Match, RefusesAMoveAfterTheEnd) {
  Match match{gameAfter(test::kRedWins)};
  EXPECT_THROW(match.playMove(0), GameIsOver);
}

TEST(Match, ARematchSeatsTheNextPlayerAsRed) {
  Match match{Game{Rules{{.players = 3}}}};
  match.rematch();
  EXPECT_EQ(match.game().players(), (std::vector<Player>{{"Player 2", Color::RED, "R"},
                                                         {"Player 3", Color::YELLOW, "Y"},
                                                         {"Player 1", Color::GREEN, "G"}}));
}

TEST(Match, AGameThatWasUndoneCountsOnce) {
  Match match{gameAfter(test::kRedWins)};
  match.undo();
  match.redo();
  match.undo();
  match.playMove(2);
  match.rematch();
  EXPECT_EQ(match.tally().wins, (std::vector{0, 1}));
}

TEST(Match, CountsDrawsButNotUnfinishedGames) {
  Match match{gameAfter(test::kDraw)};
  match.rematch();
  match.rematch();
  EXPECT_EQ(match.tally().draws, 1);
  EXPECT_EQ(match.tally().wins, (std::vector{0, 0}));
}

TEST(Match, TheTallyFollowsThePlayersThroughALoad) {
  Match match{gameAfter(test::kRedWins)};
  match.rematch();
  match.load(Game{});
  EXPECT_EQ(match.tally().wins, (std::vector{1, 0}));
  match.load(Game{Rules{{.players = 3}}});
  EXPECT_EQ(match.tally().wins, (std::vector{0, 0, 0}));
}

TEST(Match, ALoadNeitherLosesNorRepeatsAResult) {
  Match match{gameAfter(test::kRedWins)};
  match.load(gameAfter("44"));
  EXPECT_EQ(match.tally().wins, (std::vector{0, 0}));
  for (const int column : {4, 4, 5, 5, 6}) {
    match.playMove(column);
  }
  match.load(gameAfter("1"));
  EXPECT_EQ(match.tally().wins, (std::vector{1, 0}));
  match.load(gameAfter(test::kRedWins));
  match.rematch();
  EXPECT_EQ(match.tally().wins, (std::vector{0, 1}));
}

TEST(Match, StepsOverTheComputersMoves) {
  Match match{againstComputer(1, "1234")};
  match.undo();
  EXPECT_EQ(match.game().moveCount(), 2);
  match.redo();
  EXPECT_EQ(match.game().moveCount(), 4);
}

TEST(Match, TheComputersOpeningCannotBeUndone) {
  Match match{againstComputer(0, "4")};
  EXPECT_THAT([&] { match.undo(); }, refuses("nothing to undo"));
  EXPECT_EQ(match.game().moveCount(), 1);
}

}  // namespace
}  // namespace connect4
