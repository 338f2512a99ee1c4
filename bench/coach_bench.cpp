// How many blunders get a reason, and how soon a puzzle appears, on the classic board.

#include <fmt/format.h>

#include <array>
#include <map>

#include "coach/explanation.hpp"
#include "coach/puzzle.hpp"

namespace connect4::coach {
namespace {

using Clock = std::chrono::steady_clock;

const Limits kNoLimit{.time = std::nullopt};

void countReasons(int games) {
  constexpr std::array kLevels{Level::EASY, Level::MEDIUM, Level::HARD, Level::PERFECT};
  constexpr std::array kNames{
      "none",        "wins now",        "blocks",  "ignores a threat", "lets win on top",
      "two threats", "stacked threats", "zugzwang"};
  Engine engine;
  std::mt19937_64 random{1};
  std::map<std::string_view, int> counts;
  int blunders = 0;
  for (int number = 0; number < games; ++number) {
    const std::array levels{kLevels.at(number % 4), kLevels.at(number / 4 % 4)};
    Game game;
    while (!game.isOver()) {
      game.playMove(engine.chooseMove(game, levels.at(game.seatToMove()), random, kNoLimit).column);
    }
    const Review review{game, engine.review(game, kNoLimit)};
    for (int index = 0; index < game.moveCount(); ++index) {
      if (review.move(index).thrownAway()) {
        const Reason reason = criticise(engine, review.before(index), game.moves()[index],
                                        review.move(index), kNoLimit)
                                  .mostTelling()
                                  .reason;
        ++counts[reason.isForcedRun ? "forced run" : kNames.at(static_cast<int>(reason.kind))];
        ++blunders;
      }
    }
  }
  fmt::print("{} blunders in {} games\n", blunders, games);
  for (const auto& [name, count] : counts) {
    fmt::print("  {:18}{:5.1f}%\n", name, 100.0 * count / blunders);
  }
}

void timePuzzles(int count) {
  for (int depth = 1; depth <= kDeepestPuzzle; ++depth) {
    Engine engine;
    PuzzleMaker maker{Rules{}, std::mt19937_64(depth)};
    std::vector<Seconds> times;
    for (int made = 0; made < count; ++made) {
      const Clock::time_point start = Clock::now();
      const bool isFound = maker.make(engine, depth, {}).has_value();
      times.emplace_back(isFound ? Clock::now() - start : kDefaultThinkTime);
    }
    std::ranges::sort(times);
    fmt::print("win in {:2}: median {:.4f} s, 99% within {:.4f} s, slowest {:.4f} s\n", depth,
               times[count / 2].count(), times[count * 99 / 100].count(), times.back().count());
  }
}

}  // namespace
}  // namespace connect4::coach

/// Takes the number of games, and of puzzles for each depth.
int main(int argc, char** argv) {
  const std::vector<std::string> counts(argv + 1, argv + argc);
  connect4::coach::countReasons(counts.empty() ? 320 : std::stoi(counts[0]));
  connect4::coach::timePuzzles(counts.size() < 2 ? 1000 : std::stoi(counts[1]));
}
