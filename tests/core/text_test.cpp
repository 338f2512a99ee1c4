#include "connect4/core/text.hpp"

#include <gtest/gtest.h>

#include "connect4/core/words.hpp"

namespace connect4 {
namespace {

using namespace std::string_view_literals;

TEST(Text, MeasuresWidthInTerminalCells) {
  EXPECT_EQ(displayWidth("Red"), 3);
  EXPECT_EQ(displayWidth("🔴"), 2);
  EXPECT_EQ(displayWidth("🟡"), 2);
  EXPECT_EQ(displayWidth("赤黄"), 4);
  EXPECT_EQ(displayWidth("e\u0301"), 1);
  EXPECT_EQ(displayWidth("👍🏽"), 2);
  EXPECT_EQ(displayWidth("🇳🇴"), 2);
}

TEST(Text, MeasuresEveryCharacterOfACluster) {
  for (const char* text :
       {"कि", "ทำ", "ｶﾞ", "\u1112\u1161\u11ab", "👩‍👩‍👧", "❤️", "❤️‍🔥"}) {
    EXPECT_EQ(displayWidth(text), 2) << text;
  }
  EXPECT_EQ(displayWidth("สมศักดิ์"), 5);
}

TEST(Text, ExcerptsAreShortAndInert) {
  EXPECT_EQ(excerpt("a\x1b\xff\0é"sv), "a\\x1b\\xff\\x00é");
  EXPECT_EQ(excerpt("\u009b"), "\\xc2\\x9b");
  EXPECT_EQ(excerpt("ééé", 2), "éé...");
}

TEST(Text, RecognisesUtf16) {
  EXPECT_TRUE(looksLikeUtf16("\xFF\xFE"));
  EXPECT_TRUE(looksLikeUtf16("4\0 \0"sv));
  EXPECT_FALSE(looksLikeUtf16("4"));
  EXPECT_FALSE(looksLikeUtf16("\0\0\0\0"sv));
}

TEST(Text, NumbersAreDecimal) {
  EXPECT_EQ(parseDecimal("010"), 10);
  EXPECT_EQ(parseDecimal(std::string(40, '9')), std::numeric_limits<int>::max());
  for (const char* word : {"", "0x10", "2x", "-1", "+1", "1_0", "1.0", "true"}) {
    EXPECT_EQ(parseDecimal(word), std::nullopt) << word;
  }
}

}  // namespace
}  // namespace connect4
