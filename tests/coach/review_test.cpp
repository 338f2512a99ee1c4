#include "coach/review.hpp"

#include <gtest/gtest.h>

#include "connect4/engine/engine.hpp"
#include "support/games.hpp"

namespace connect4::coach {
namespace {

Review reviewOf(std::string_view moves) {
  const Game game = test::gameAfter(moves);
  return {game, Engine{}.review(game, {.time = std::nullopt})};
}

TEST(Marks, AMissedBlockIsOneThoughTheGameWasLostAlready) {
  const Review review = reviewOf("4141414");
  EXPECT_EQ(review.mark(5), Mark::MISSED_BLOCK);
  EXPECT_EQ(review.turningPoint(), 5);
  EXPECT_EQ(review.accuracy(0), 1.0);
  EXPECT_EQ(review.accuracy(1), 2.0 / 3);
}

TEST(Marks, TheFirstThatFitsApplies) {
  const Review review = reviewOf("44331");
  EXPECT_EQ(review.mark(2), Mark::BLUNDER);
  EXPECT_EQ(review.mark(3), Mark::MISSED_BLOCK);
  EXPECT_EQ(review.mark(4), Mark::MISSED_WIN);
}

TEST(Marks, AMoveThatNoOtherBeatsHasNone) {
  EXPECT_EQ(reviewOf("4433215").mark(5), Mark::NONE);
  EXPECT_EQ(reviewOf("4433215").turningPoint(), 3);
  EXPECT_EQ(reviewOf("4").turningPoint(), std::nullopt);
  EXPECT_EQ(reviewOf("4").accuracy(1), std::nullopt);
}

TEST(Marks, OnlyASharpFallOfAnEstimateIsDoubtful) {
  EXPECT_EQ(markOf({{.chance = 0.6}, {.chance = 0.3}, {1}}, 0, 0, {}), Mark::DOUBTFUL);
  EXPECT_EQ(markOf({{.chance = 0.6}, {.chance = 0.5}, {1}}, 0, 0, {}), Mark::NONE);
}

}  // namespace
}  // namespace connect4::coach
