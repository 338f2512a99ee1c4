#include "connect4/core/document.hpp"

#include <gtest/gtest.h>

#include <fstream>

#include "support/games.hpp"
#include "support/refusal.hpp"

namespace connect4 {
namespace {

using test::gameAfter;
using test::refuses;

/// Loads the document of a short game with `from` edited into `to`.
auto loadingEdited(const std::string& from, const std::string& to) {
  std::string text = toDocument(gameAfter("445"));
  text.replace(text.find(from), from.size(), to);
  return [text] { return fromDocument(text); };
}

auto loading(const std::string& text) {
  return [text] { return fromDocument(text); };
}

TEST(Document, DescribesAWin) {
  EXPECT_EQ(toDocument(gameAfter(test::kRedWins)),
            R"({"format":1,"rows":6,"cols":7,"connect":4,"players":[{"name":"Player 1",)"
            R"("disc":"R"},{"name":"Player 2","disc":"Y"}],"moves":[4,4,5,5,6,6,7],"state":"win",)"
            R"("winner":1,"to_move":null,"winning_cells":[[4,1],[5,1],[6,1],[7,1]]})");
}

// The file stands for every game that users have saved in format 1. It must never change.
TEST(Document, OpensFormatOne) {
  std::string text;
  std::getline(std::ifstream{TEST_DATA "/format-1.json"}, text);
  const Game game = fromDocument(text);
  EXPECT_EQ(game.rules(), (Rules{{.rows = 5, .columns = 10, .connect = 3, .players = 3}}));
  EXPECT_EQ(game.players(), (std::vector<Player>{{"Zoë", Color::RED, "🔴"},
                                                 {"Player 2", Color::YELLOW, "Y", Level::HARD},
                                                 {"緑", Color::GREEN, "G"}}));
  EXPECT_EQ(test::movesOf(game), (std::vector{9, 0, 4, 8, 0}));
}

TEST(Document, IgnoresUnknownAndDerivedFields) {
  EXPECT_EQ(loadingEdited("{", R"({"x":{"moves":[1],"rows":2},"y":[[3]],)")().moveCount(), 3);
  EXPECT_EQ(loadingEdited(R"("R")", R"("R","x":{"name":1})")().moveCount(), 3);
  EXPECT_EQ(loadingEdited("{", "\xEF\xBB\xBF{\r\n")().moveCount(), 3);
  EXPECT_FALSE(loadingEdited("in_progress", "win")().isOver());
}

TEST(Document, OpensLabelsThatFormatOneAllowed) {
  EXPECT_EQ(loadingEdited("\"Y\"", "\"किकिकिकि\"")().players()[1].disc, "किकिकिकि");
  EXPECT_EQ(loadingEdited("Player 2", "\u3164")().players(), defaultPlayers(2));
  EXPECT_EQ(loadingEdited("\"Y\"", "\"\u3164\"")().players(), defaultPlayers(2));
  const Game game = loadingEdited(R"("R"},{"name":"Player 2","disc":"Y")",
                                  R"("Y"},{"name":"Player 2","disc":"\u3164")")();
  EXPECT_EQ(game.players()[1].disc, "G");
}

TEST(Document, AWholeNumberMayHaveAPoint) {
  EXPECT_EQ(loadingEdited(":6", ":6.0")().rules(), Rules{});
  EXPECT_EQ(loadingEdited(":1", ":1.0")().moveCount(), 3);
  EXPECT_EQ(test::movesOf(loadingEdited("4,4,5", "4.0,4e0,5")()), (std::vector{3, 3, 4}));
  EXPECT_THAT(loadingEdited("4,4,5", "4,4.5"), refuses("move 2: not a column number"));
}

TEST(Document, RefusesEveryCut) {
  const std::string text = toDocument(gameAfter("445"));
  for (std::size_t size = 1; size < text.size(); ++size) {
    EXPECT_THAT(loading(text.substr(0, size)), refuses("cut short")) << size;
  }
}

TEST(Document, NamesWhatAnEditBroke) {
  EXPECT_THAT(loadingEdited("4,4,5", "4,8"), refuses("move 2: no such column"));
  EXPECT_THAT(loadingEdited("4,4,5", "4,4294967297"), refuses("move 2: no such column"));
  EXPECT_THAT(loadingEdited("4,4,5", "4,4,[5],3"), refuses("move 3: not a column number"));
  EXPECT_THAT(loadingEdited("4,4,5", "4,4,5,5,6,6,7,1"), refuses("move 8: the game is already"));
  EXPECT_THAT(loadingEdited("4,4,5", "4,\n,5"), refuses("line 2"));
  EXPECT_THAT(loadingEdited("[4,4,5]", "445"), refuses("\"moves\" must be a list"));
  EXPECT_THAT(loadingEdited(":6", ":6.5"), refuses("\"rows\" must be a whole number"));
  EXPECT_THAT(loadingEdited(":6", ":-4294967290"), refuses("rows must be from 1"));
  EXPECT_THAT(loadingEdited("cols", "columns"), refuses("\"cols\" is missing"));
  EXPECT_THAT(loadingEdited("cols", "rows"), refuses("\"rows\" appears twice"));
  EXPECT_THAT(loadingEdited("Player 2", "\\u001b[2J"), refuses("control characters"));
  EXPECT_THAT(loadingEdited("\"Y\"", "\"R\""), refuses("two players"));
  EXPECT_THAT(loadingEdited("\"Y\"", "7"), refuses("player 2: \"disc\" must be text"));
}

TEST(Document, RefusesOtherFiles) {
  EXPECT_THAT(loading(" \n"), refuses("empty"));
  EXPECT_THAT(loading("[1]"), refuses("not a saved game"));
  EXPECT_THAT(loading("{}"), refuses("not a saved game"));
  EXPECT_THAT(loading("\xFF\xFE{"), refuses("UTF-16"));
  EXPECT_THAT(loading(R"({"moves":"new kind","format":2})"), refuses("newer"));
}

TEST(Document, RefusesWhatIsPastItsLimits) {
  EXPECT_THAT(loading(std::string(kMaxDocumentBytes + 1, ' ')), refuses("32 MiB"));
  EXPECT_THAT(loading("{\"x\":" + std::string(1000, '[')), refuses("nested"));
  EXPECT_THAT(loading("{" + std::string(2 << 20, '\n') + "x"), refuses("1 MiB"));
}

}  // namespace
}  // namespace connect4
