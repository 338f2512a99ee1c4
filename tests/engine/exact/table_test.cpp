#include "engine/exact/table.hpp"

#include <gtest/gtest.h>

#include <thread>

#include "engine/exact/endgame_table.hpp"
#include "engine/zeroed_memory.hpp"

namespace connect4::exact {
namespace {

template <class Word>
class TableOf : public testing::Test {
 protected:
  static bool isUnknown(Bounds bounds) { return bounds.low <= -31 && bounds.high >= 31; }
  static int scoreFor(Word key) { return static_cast<int>(key % 59) - 29; }
  /// Keys that differ all over the word.
  static Word keyFor(unsigned number) { return Word{number} * (~Word{0} / 1'000'003); }

  /// Stores `count` keys, reading earlier ones back. Returns how many came back with a wrong score.
  int countMixUps(unsigned first, unsigned count) {
    int mixUps = 0;
    for (unsigned number = first; number < first + count; ++number) {
      table.store(keyFor(number), Bounds::exactly(scoreFor(keyFor(number))), number % 100);
      table.growFor(std::uint64_t{number} * 64);
      const Word key = keyFor(number / 2);
      const Bounds found = table.find(key);
      mixUps += isUnknown(found) || found == Bounds::exactly(scoreFor(key)) ? 0 : 1;
    }
    return mixUps;
  }

  ZeroedMemory memory{2 * kMinTableBytes, 2 * kMinTableBytes};
  Table<Word> table{memory.bytes()};
};

using Words = testing::Types<Word64, Word128>;
TYPED_TEST_SUITE(TableOf, Words, );

TYPED_TEST(TableOf, KeepsTheTighterOfEachBound) {
  EXPECT_TRUE(this->isUnknown(this->table.find(42)));
  this->table.store(42, {-3, kInfinity}, 1);
  this->table.store(42, {-kInfinity, 5}, 1);
  this->table.store(42, {-7, kInfinity}, 1);
  EXPECT_EQ(this->table.find(42), (Bounds{-3, 5}));
}

TYPED_TEST(TableOf, TellsApartKeysThatDifferInAnyOneBit) {
  const TypeParam key = this->keyFor(12345);
  this->table.store(key, Bounds::exactly(1), 1);
  for (unsigned bit = 0; bit < 8 * sizeof key; ++bit) {
    EXPECT_TRUE(this->isUnknown(this->table.find(key ^ (TypeParam{1} << bit)))) << bit;
  }
}

TYPED_TEST(TableOf, KeepsACostlyEntryWhileCheapOnesComeAndGo) {
  this->table.store(42, Bounds::exactly(7), 1'000'000);
  for (unsigned number = 1; number < 1'000'000; ++number) {
    this->table.store(this->keyFor(number), Bounds::exactly(0), 1);
  }
  EXPECT_EQ(this->table.find(42), Bounds::exactly(7));
}

TYPED_TEST(TableOf, NeverMixesUpKeysWhileThreadsFillAndGrowIt) {
  int theirMixUps = 0;
  std::thread other([&] { theirMixUps = this->countMixUps(1, 500'000); });
  EXPECT_EQ(this->countMixUps(1000, 500'000), 0);
  other.join();
  EXPECT_EQ(theirMixUps, 0);
}

template <class Word>
void checkEndgameTable() {
  std::vector<Word64> memory(EndgameTable<Word>::kMinBytes / sizeof(Word64));
  EndgameTable<Word> table{std::as_writable_bytes(std::span{memory})};
  const auto key = EndgameTable<Word>::keyOf({5, 9});
  table.store(key, {-10, kInfinity});
  table.store(key, {-kInfinity, 10});
  EXPECT_EQ(table.find(key), (Bounds{-10, 10}));
  for (std::size_t bit = 0; bit < 8 * sizeof(Word); ++bit) {
    for (Word other = 1; other < 200; ++other) {
      EXPECT_LT(table.find(EndgameTable<Word>::keyOf({5, 9 ^ (other << bit | Word{1} << bit)})).low,
                -10);
      EXPECT_LT(table.find(EndgameTable<Word>::keyOf({5 ^ (other << bit | Word{1} << bit), 9})).low,
                -10);
    }
  }
}

TEST(EndgameTable, NarrowsBoundsAndNeverTakesOneEssenceForAnother) {
  checkEndgameTable<Word64>();
  checkEndgameTable<Word128>();
}

}  // namespace
}  // namespace connect4::exact
