#include "connect4/core/move_list.hpp"

#include <gtest/gtest.h>

#include "support/games.hpp"
#include "support/refusal.hpp"

namespace connect4 {
namespace {

using test::gameAfter;
using test::refuses;

TEST(MoveList, ReadsEverySpelling) {
  for (const char* text : {"4453", "4,4,5,3", " 4 4\t5; 3, ", "04,04,05,03", "4453 # opening"}) {
    EXPECT_EQ(parseMoveList(text, Rules{}), (std::vector{3, 3, 4, 2})) << text;
  }
  EXPECT_TRUE(parseMoveList("-", Rules{}).empty());
}

TEST(MoveList, AWordIsOneColumnOnWideBoards) {
  EXPECT_EQ(parseMoveList("12", Rules{{.columns = 12}}), std::vector{11});
}

TEST(MoveList, NamesWhatIsWrong) {
  EXPECT_THAT([] { gameAfter("44,5"); }, refuses("'44' is not one column"));
  EXPECT_THAT([] { gameAfter("4,-"); }, refuses("move 2: '-' is not a column number"));
  EXPECT_THAT([] { gameAfter("448"); }, refuses("move 3: no such column"));
  EXPECT_THAT([] { gameAfter("1111111"); }, refuses("move 7: column 1 is full"));
  EXPECT_THAT([] { gameAfter("44556671"); }, refuses("move 8: the game is already over"));
}

TEST(MoveList, WritesTheShortestForm) {
  EXPECT_EQ(formatMoveList(Game{}), "-");
  EXPECT_EQ(formatMoveList(gameAfter("4,4,5")), "445");
  EXPECT_EQ(formatMoveList(gameAfter("1,2", Rules{{.columns = 10}})), "1,2");
}

}  // namespace
}  // namespace connect4
