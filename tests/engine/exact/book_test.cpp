#include "engine/exact/book.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "engine/exact/backend.hpp"
#include "engine/exact/reference.hpp"
#include "engine/exact/unsupervised.hpp"
#include "support/games.hpp"

namespace connect4::exact {
namespace {

using namespace test;

TEST(Book, FindsOnlyItsOwnKeys) {
  const std::array entries{Book::entryOf(5, -18), Book::entryOf(9, 3)};
  const Book book(entries);
  EXPECT_EQ(book.find(5), -18);
  EXPECT_EQ(book.find(9), 3);
  for (const Word64 key : {4, 6, 10}) {
    EXPECT_EQ(book.find(key), std::nullopt);
  }
}

TEST(Book, IsSortedAndUnderFourMegabytes) {
  const auto entries = Book::builtIn().entries();
  EXPECT_TRUE(std::ranges::is_sorted(entries));
  EXPECT_LE(entries.size_bytes(), 4'000'000U);
}

TEST(Book, KnowsThePublishedFirstMovesWithoutSearching) {
  const auto backend = makeBackend({.book = Book::builtIn()});
  std::vector<int> scores;
  for (const int column : {0, 1, 2, 3, 4, 5, 6}) {
    Unsupervised supervisor;
    const auto [score, nodeCount] = backend->solve({&column, 1}, Precision::EXACT, supervisor);
    scores.push_back(-score);
    EXPECT_EQ(nodeCount, 0U);
  }
  EXPECT_THAT(scores, testing::ElementsAre(-2, -1, 0, 1, 0, -1, -2));
}

RC_GTEST_PROP(Book, ChangesNoScore, ()) {
  const Game game = anyGameLeaving({}, anyOf(28, 33));
  Solver with({}, {.threads = 1});
  Solver without({}, {.threads = 1, .useBook = false});
  RC_ASSERT(scoreOf(with, game) == scoreOf(without, game));
}

TEST(Book, IsNotUsedForOtherLineLengths) {
  const Rules rules{{.connect = 3}};
  Solver with(rules, {});
  Solver without(rules, {.useBook = false});
  EXPECT_EQ(scoreOf(with, gameAfter("4", rules)), scoreOf(without, gameAfter("4", rules)));
}

}  // namespace
}  // namespace connect4::exact
