// Checks the built-in book: its entries against each other and against the search, and how long it
// leaves a user waiting.

#include <chrono>

#include "connect4/engine/engine.hpp"
#include "dice.hpp"
#include "engine/exact/backend.hpp"
#include "engine/exact/unsupervised.hpp"
#include "openings.hpp"
#include "progress_bar.hpp"
#include "run_tool.hpp"

namespace connect4::tools {
namespace {

using exact::Book;
using exact::kStandardGeometry;
using exact::Word64;

struct Flags {
  unsigned seed = 1;
  int resolved = 2000;
  int timed = 2000;

  void addTo(CLI::App& app) {
    app.add_option("--seed", seed);
    app.add_option("--solve", resolved, "Entries to solve without the book");
    app.add_option("--time", timed, "Balanced positions to time");
  }
};

/// Finds a move order for a key, by taking back discs of each side in turn.
std::optional<std::vector<int>> movesTo(Word64 key) {
  std::vector<int> moves;
  if (key == kStandardGeometry.bottom) {
    return moves;
  }
  Word64 marks = 0;
  for (int column = 0; column < kStandardGeometry.columns; ++column) {
    marks |= std::bit_floor(key & (Word64{0xFF} << (8 * column)));
  }
  const Word64 theirs = (marks - kStandardGeometry.bottom) & ~key;
  for (int column = 0; column < kStandardGeometry.columns; ++column) {
    // Taking back their top disc leaves its bit set, as the column's new mark.
    if (const Word64 disc = theirs & (marks >> 1) & kStandardGeometry.cellsOf(column); disc != 0) {
      if (auto earlier = movesTo(theirs | (marks ^ (disc << 1)))) {
        earlier->push_back(column);
        return earlier;
      }
    }
  }
  return std::nullopt;
}

Opening openingOf(Book::Entry entry) {
  const auto moves = movesTo(Book::keyOf(entry));
  if (!moves) {
    throw std::runtime_error(fmt::format("no game reaches entry {:x}", entry));
  }
  return {*moves, positionAfter(kStandardGeometry, *moves)};
}

/// An entry is at least as good as each stored child, and equals the best if all are known.
bool agreesWithChildren(const Book& book, Book::Entry entry) {
  const Opening opening = openingOf(entry);
  const int emptyCount = Rules{}.cells() - static_cast<int>(opening.moves.size());
  int best = opening.canWinAtOnce() ? winScore(emptyCount) : -kInfinity;
  bool knowsAll = true;
  for (const Opening& child : opening.children()) {
    const auto score = child.canWinAtOnce() ? winScore(emptyCount - 1) : book.find(child.key());
    knowsAll = knowsAll && score.has_value();
    best = std::max(best, -score.value_or(kInfinity));
  }
  return knowsAll ? Book::scoreOf(entry) == best : Book::scoreOf(entry) >= best;
}

int scoreOf(exact::Backend& backend, std::span<const int> moves) {
  exact::Unsupervised supervisor;
  return backend.solve(moves, Precision::EXACT, supervisor).score;
}

int countWrongInSample(const Book& book, int sampleSize, Dice& dice) {
  const auto bookless = exact::makeBackend({});
  ProgressBar progress("solving", sampleSize);
  int wrong = 0;
  for (int count = 0; count < sampleSize; ++count) {
    const auto entry = book.entries()[dice.between(0, static_cast<int>(book.entries().size()) - 1)];
    wrong += scoreOf(*bookless, openingOf(entry).moves) == Book::scoreOf(entry) ? 0 : 1;
    progress.advance(1);
  }
  return wrong;
}

/// How long a new engine takes to score every column.
double secondsToAnalyse(const Game& game) {
  const auto start = std::chrono::steady_clock::now();
  Engine{}.analyze(game, {.time = std::nullopt});
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// Times random positions of 0 to 16 discs that score from -2 to 2, as those are the slowest.
void reportWaiting(const Book& book, int sampleSize, Dice& dice) {
  const auto judge = exact::makeBackend({.book = book});
  std::vector<double> seconds;
  for (ProgressBar progress("timing", sampleSize); std::ssize(seconds) < sampleSize;) {
    const Game game = dice.game({}, static_cast<int>(seconds.size() % 17));
    if (std::abs(scoreOf(*judge, game.moves())) <= 2) {
      seconds.push_back(secondsToAnalyse(game));
      progress.advance(1);
    }
  }
  std::ranges::sort(seconds);
  fmt::print(
      "all columns of {} balanced positions: median {:.4f} s, 99% {:.4f} s, worst {:.4f} s\n",
      sampleSize, seconds[seconds.size() / 2], seconds[seconds.size() * 99 / 100], seconds.back());
}

int checkBook(const Flags& flags) {
  const Book book = Book::builtIn();
  if (book.entries().empty()) {
    throw std::runtime_error("the book is empty");
  }
  Dice dice(flags.seed);
  const auto inconsistent = std::ranges::count_if(
      book.entries(), [&](Book::Entry entry) { return !agreesWithChildren(book, entry); });
  fmt::print("{} of {} entries disagree with their children\n", inconsistent,
             book.entries().size());
  const int wrong = countWrongInSample(book, flags.resolved, dice);
  fmt::print("{} of {} entries disagree with the search\n", wrong, flags.resolved);
  if (flags.timed > 0) {
    reportWaiting(book, flags.timed, dice);
  }
  return inconsistent == 0 && wrong == 0 ? 0 : 1;
}

}  // namespace
}  // namespace connect4::tools

int main(int argc, char** argv) {
  using namespace connect4::tools;
  return runTool(argc, argv, "Checks the built-in book", checkBook);
}
