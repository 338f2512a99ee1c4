#include "bots/protocol.hpp"

#include <gtest/gtest.h>

#include "support/games.hpp"
#include "support/refusal.hpp"

namespace connect4::bots {
namespace {

using test::gameAfter;
using test::refuses;

const Rules kSmall{{.rows = 2, .columns = 3, .connect = 3}};

auto reading(const std::string& line) {
  return [line] { return formatMoveList(readQuestion(line, kSmall).game); };
}

TEST(BotProtocol, AsksWithKagglesNames) {
  EXPECT_EQ(
      writeQuestion(gameAfter("34", Rules{{1, 4, 2}}), Seconds{5}),
      R"({"board":[0,0,1,2],"mark":1,"step":2,"rows":1,"columns":4,"inarow":2,"actTimeout":5,"moves":[2,3]})");
  EXPECT_EQ(
      writeQuestion(gameAfter("11", Rules{{2, 2, 2, 3}}), Seconds{0.5}),
      R"({"board":[2,0,1,0],"mark":3,"step":2,"rows":2,"columns":2,"inarow":2,"actTimeout":0.5,"moves":[0,0],"players":3})");
}

TEST(BotProtocol, NeedsOnlyTheBoard) {
  EXPECT_EQ(reading(R"({"board": [0, 1, 0, 1, 2, 0]})")(), "122");
  EXPECT_EQ(reading(R"({"board": [0, 1.0, 0, 1, 2, 0], "x": [[[]]], "mark": 2})")(), "122");
}

TEST(BotProtocol, EitherPlayerMayHaveStarted) {
  EXPECT_EQ(reading(R"({"board": [0, 2, 0, 2, 1, 0]})")(), "122");
  EXPECT_EQ(reading(R"({"board": [0, 0, 0, 1, 2, 0], "mark": 2})")(), "21");
}

TEST(BotProtocol, NamesWhatIsWrongWithAQuestion) {
  EXPECT_THAT(reading("4453"), refuses("not a JSON object"));
  EXPECT_THAT(reading("{}"), refuses("\"board\" is missing"));
  EXPECT_THAT(reading(R"({"board": [0, 0]})"), refuses("2 cells, not 2 rows of 3"));
  EXPECT_THAT(reading(R"({"board": [[0, 0, 0], [0, 0, 0]]})"), refuses("a flat list"));
  EXPECT_THAT(reading(R"({"board": [1, 0, 0, 0, 0, 0]})"), refuses("floats in column 1"));
  EXPECT_THAT(reading(R"({"board": [0, 0, 0, 1, 1, 0]})"),
              refuses("'1' has 2 discs and '2' has 0"));
  EXPECT_THAT(reading(R"({"board": [0, 0, 0, 1, 0, 0], "mark": 1})"), refuses("cannot be to move"));
  EXPECT_THAT(reading(R"({"board": [0, 0, 0, 1, 0, 0], "moves": [1]})"), refuses("do not lead"));
  EXPECT_THAT(reading(R"({"board": [2, 2, 0, 1, 1, 1]})"), refuses("over"));
}

TEST(BotProtocol, AnAnswerIsOneOpenColumn) {
  const Game game = gameAfter("11", kSmall);
  EXPECT_EQ(readAnswer(" 2 ", game), 2);
  EXPECT_THAT([&] { readAnswer("0", game); }, refuses("full"));
  for (const char* junk : {"3", "-1", "1 2", "None", "1.5", "\x1b[2J"}) {
    EXPECT_THAT([&] { readAnswer(junk, game); }, refuses("not a column from 0 to 2")) << junk;
  }
}

}  // namespace
}  // namespace connect4::bots
