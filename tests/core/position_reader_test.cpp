#include "connect4/core/position_reader.hpp"

#include <gtest/gtest.h>

#include "support/games.hpp"
#include "support/refusal.hpp"

namespace connect4 {
namespace {

using test::gameAfter;
using test::refuses;
using test::sameDiscs;
using testing::HasSubstr;

const std::string kFlat = "000000000000000000000000000000020000021100";
const std::string kOneLine = "......./......./......./......./...O.../..OXX..";

std::string repeated(const std::string& text, int times) {
  return times == 0 ? "" : text + repeated(text, times - 1);
}

std::string listed(std::string_view digits, const std::string& separator) {
  std::string list;
  for (const char digit : digits) {
    list.append(list.empty() ? "" : separator) += digit;
  }
  return list;
}

auto reading(const std::string& text, const Conventions& conventions = {}) {
  return [=] { return formatMoveList(readPosition(text, conventions).game); };
}

TEST(PositionReader, ReadsEveryFormOfMoves) {
  for (const char* text : {"4453",
                           "4,4,5,3",
                           "[4, 4, 5, 3],",
                           "(4,4,5,3)",
                           "\"4453\"",
                           "4\u00a04\u00a05\u00a03",
                           "ddec",
                           "D D E C",
                           "['D', 'D', 'E', 'C']",
                           "d1 d2 e1 c1",
                           "d1d2e1c1",
                           "1. D1 d2 2. E1? c1",
                           "1) D1 d2 2) E1 c1!!",
                           "1.d1 1...d2 2.e1 c1",
                           "https://example.org/en/?pos=4453",
                           "example.org/?a=1&pos=4%2C4%2c5,3&b=2#top",
                           "4453 -2",
                           "4453\t2",
                           "4453 -5 -5 x -3 -4 ? -2",
                           "4,4,5,3 -2",
                           "4,4,5,3 0",
                           "[4,4,5,3] 2",
                           "\xEF\xBB\xBF# A game\r\n4 4\r\n\r\n5 3 # c\r\n",
                           "4\r4\r5\r3",
                           "1. d1 d2\n2. e1 c1\n",
                           "[\n 4,\n 4,\n 5,\n 3\n]\n"}) {
    EXPECT_EQ(reading(text)(), "4453") << text;
    EXPECT_FALSE(readPosition(text).isBoard) << text;
  }
  for (const char* text : {"3342", "example.org/?pos=4453", "[3,3,4,2]", "3342 -2", "ddec"}) {
    EXPECT_EQ(readPosition(text, {.isZeroBased = true}).word, "4453") << text;
  }
  EXPECT_EQ(reading("0 0", {.isZeroBased = true})(), "11");
  EXPECT_EQ(reading("1 2\n1 2\n1 2\n1\n")(), "1212121");
  EXPECT_EQ(reading("- 1")(), "-");
  EXPECT_EQ(reading("4 4")(), "44");
  EXPECT_EQ(reading("1000", {{1, 1000}})(), "1000");
}

TEST(PositionReader, ReadsEveryFormOfBoard) {
  const std::string bar = "+---+---+---+---+---+---+---+\n";
  const std::string boxed = repeated(bar + "| 0 | 0 | 0 | 0 | 0 | 0 | 0 |\n", 4) + bar +
                            "| 0 | 0 | 0 | 2 | 0 | 0 | 0 |\n" + bar +
                            "| 0 | 0 | 2 | 1 | 1 | 0 | 0 |\n" + bar;
  const std::string cells = listed(kFlat, ", ");
  for (const std::string& text : std::vector<std::string>{
           kFlat, kOneLine, kOneLine + " -2", '[' + cells + ']',
           "[\n" + listed(kFlat, ",\n") + "\n]",
           R"({"step": 4, "board": [)" + cells + R"(], "mark": 1, "moves": [1], "x": {"rows": 2}})",
           '[' + repeated("[0,0,0,0,0,0,0], ", 4) + "[0,0,0,2,0,0,0], [0,0,2,1,1,0,0]]",
           "Game #12\n2027-01-04\n" + repeated(".......\n", 4) +
               "...o...\n..oxx..\n1234567\nX to move",
           repeated("_ _ _ _ _ _ _\n\n", 4) + "_ _ _ y _ _ _\n\n_ _ y r r _ _\n", boxed,
           repeated("│ │ │ │ │ │ │ │\n", 4) + "│ │ │ │O│ │ │ │\n│ │ │O│X│X│ │ │\n└─┴─┴─┴─┴─┴─┴─┘\n",
           '[' + repeated("[ 0.  0.  0.  0.  0.  0.  0.]\n ", 4) +
               "[ 0.  0.  0. -1.  0.  0.  0.]\n [ 0.  0. -1.  1.  1.  0.  0.]]",
           "1️⃣2️⃣3️⃣4️⃣5️⃣6️⃣7️⃣\r\n" + repeated("⚪️⚪⚪⚪⚪⚪⚫\r\n", 4) + "⚪⚪⚪🟡⚪⚪⚪\r\n⚪⚪🟡🔴🔴⚪⚪",
           "board = array([" + repeated("[0, 0, 0, 0, 0, 0, 0],\n", 4) +
               "[0, 0, 0, 2, 0, 0, 0],\n[0, 0, 2, 1, 1, 0, 0]], dtype=int8)\n",
           "```json\n[\n" + repeated("[\n0,0,0,0,\n0,0,0\n],\n", 4) +
               "[\n0,0,0,2,0,0,0],\n[0,0,2,1,1,0,0]\n]\n```",
           "6 .......\n5 .......\n4 .......\n3 .......\n2 ...O...\n1 ..OXX..\n  abcdefg\n"}) {
    SCOPED_TRACE(text);
    const Reading board = readPosition(text);
    EXPECT_TRUE(sameDiscs(board.game, gameAfter("4453")));
    EXPECT_TRUE(board.isBoard);
    EXPECT_THAT(board.remark, testing::AllOf(HasSubstr("no history"), HasSubstr("is to move")));
    EXPECT_TRUE(sameDiscs(readPosition(board.word).game, board.game));
  }
}

TEST(PositionReader, ABoardGivesItsOwnSize) {
  EXPECT_EQ(readPosition("...../..X..", {{.connect = 3}}).game.rules(), (Rules{{2, 5, 3}}));
}

TEST(PositionReader, TheSideWithMoreDiscsStartedOrElseWhoeverIsNamed) {
  const Reading yellow = readPosition("..../YRY.");
  EXPECT_EQ(yellow.game.players()[0].disc, "Y");
  EXPECT_THAT(yellow.remark, HasSubstr("Red is to move"));
  EXPECT_EQ(reading("..../XO..")(), "12");
  EXPECT_EQ(reading("..../XO..", {.first = "o"})(), "21");
  EXPECT_THAT(readPosition("..../XO..", {.first = "O"}).remark, HasSubstr("O is to move"));
  EXPECT_THAT(reading("..../XOX.", {.first = "O"}), refuses("where 'X' started"));
  EXPECT_THAT(reading("..../XO..", {.first = "Y"}), refuses("not a disc of this board"));
}

TEST(PositionReader, NamesAMistakeAndItsPlace) {
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {"3,0,3",
            "move 2: no such column (the board has 1-7); a list that counts from 0 needs "
            "--zero-based"},
           {"0334", "--zero-based"},
           {"d1 d2 e2", "move 3: a disc in column e lands on row 1"},
           {"ddez", "move 4: no column z"},
           {"d1 d2 5", "move 3: '5' is not a column's letter"},
           {"44 53", "'44' is not one column"},
           {"https://example.org/game", "no pos="},
           {kFlat.substr(1), "41 cells, not 6 rows of 7"},
           {"..../.X../O...", "floats in column 2, row 2"},
           {"XO../X.../....", "upside down"},
           {"..../XX..", "'X' has 2 discs and 'O' has 0"},
           {"Title\n....\n...\nXO..\n", "line 3: the rows are ragged"},
           {"....\n.Z..\nXO..\n", "line 2: 'Z' in column 2"},
           {"Board: . . . .\n. . . .\nX O . .\n", "line 1: it has other text beside"},
           {"....\n.O..\n.X.. (edited)\n", "line 3: it has other text beside"},
           {" | | | | \n | |X|O| \n", "beside its outer bars"},
           {"..../X0..", "both '.' and '0'"},
           {"# 4453\n# 445\n", "nothing but comments"},
           {repeated("./", 1100), "more than 1000 rows"},
           {"..../XOR.", "third kind"},
           {"OOOO/XXXX", "two winners"},
           {"OOO.O./XXXX..", "floats"},
           {"OOO../XXXXO", "did not make the last move"},
           {"X.../O.../X.../X.../X.O./X.OO", "won before its last move"},
           {"X.../O...", "no order of moves"},
           {"....\nX...\n\nThen:\n....\nXO..\n", "more than one board, at lines 1 and 5"},
           {std::string("4\0"
                        "4",
                        3) +
                "53",
            "not text"},
           {R"({"a": 1})", "not a saved game"},
           {R"({"board": [[[[[[[[[]]]]]]]]]})", "nested more than 8"},
           {repeated("..\n", 1100), "more than 1000 rows"}}) {
    EXPECT_THAT(reading(text), refuses(cause)) << text;
  }
}

TEST(PositionReader, RefusesWhatCanBeReadInTwoWays) {
  EXPECT_THAT(reading("4,4,5 2"), refuses("the moves 4,4,5,2, or 4,4,5 and a score"));
  EXPECT_EQ(reading("4,4,5 2", {.mayHaveScore = false})(), "4452");
  EXPECT_THAT(reading("12211221", {{4, 2}}),
              refuses("the moves 12211221 or the board 12/21/12/21"));
}

std::string episode(const std::string& lastStep) {
  const auto step = [](int first, int second, const std::string& board) {
    return R"([{"action":)" + std::to_string(first) + R"(,"observation":{"board":[)" + board +
           R"(]}},{"action":)" + std::to_string(second) + "}],";
  };
  return R"({"info":{"TeamNames":["Ann, Inc.","\u001b"]},"steps":[)" + step(0, 0, "0,0,0,0") +
         step(1, 0, "0,1,0,0") + step(0, 0, "2,1,0,0") + lastStep +
         R"(],"configuration":{"rows":1,"columns":4,"inarow":2}})";
}

TEST(PositionReader, ReadsAKaggleEpisodeUpToAForfeit) {
  const Reading won =
      readPosition(episode(R"([{"action":2,"observation":{"board":[2,1,1,0]}},{}])"));
  EXPECT_EQ(won.word, "213");
  EXPECT_EQ(won.game.state(), GameState::RED_WINS);
  EXPECT_EQ(won.game.players()[0].name, "Ann Inc.");
  EXPECT_EQ(won.game.players()[1].name, "Player 2");
  EXPECT_EQ(won.remark, "");

  const Reading cut = readPosition(
      episode(R"([{"action":null,"status":"TIMEOUT","observation":{"board":[2,1,0,0]}},{}])"));
  EXPECT_EQ(cut.word, "21");
  EXPECT_EQ(cut.remark, "Ann Inc. forfeited at move 3 (TIMEOUT).");
  EXPECT_THAT(reading(episode(R"([{"action":3,"observation":{"board":[2,1,1,0]}},{}])")),
              refuses("do not lead to its last board"));
}

TEST(PositionReader, ASavedGameMayHaveAFieldCalledBoard) {
  EXPECT_EQ(reading(R"({"board": [0], )" + toDocument(gameAfter("45")).substr(1))(), "45");
}

}  // namespace
}  // namespace connect4
