#include "coach/review.hpp"

#include <algorithm>
#include <tuple>

#include "connect4/core/move_list.hpp"

namespace connect4::coach {
namespace {

using Kind = Outcome::Kind;

/// Of the mover's expected share of the points.
constexpr double kSharpFall = 0.2;

}  // namespace

Mark markOf(const ReviewedMove& move, int index, int column, const Rules& rules) {
  const auto& [before, after, best] = move;
  const int number = index + 1;
  if (std::ranges::binary_search(best, column)) {
    return Mark::NONE;
  }
  if (before.kind == Kind::WIN && before.lastMove <= number + rules.players()) {
    return Mark::MISSED_WIN;
  }
  if (after.kind == Kind::LOSS && after.lastMove < number + 2 * rules.players()) {
    return Mark::MISSED_BLOCK;
  }
  if (move.thrownAway()) {
    return Mark::BLUNDER;
  }
  return before.chance - after.chance >= kSharpFall ? Mark::DOUBTFUL : Mark::NONE;
}

Game Review::before(int index) const {
  return replay(Game{game_.rules(), game_.players()}, game_.moves().first(index));
}

int Review::count(int seat, Mark wanted) const {
  int count = 0;
  for (int index = first(); index < game_.moveCount(); ++index) {
    count += index % game_.rules().players() == seat && mark(index) == wanted ? 1 : 0;
  }
  return count;
}

std::optional<double> Review::accuracy(int seat) const {
  const int players = game_.rules().players();
  const auto madeBefore = [&](int index) { return (index + players - 1 - seat) / players; };
  const int moves = madeBefore(game_.moveCount()) - madeBefore(first());
  return moves > 0 ? std::optional{1.0 * count(seat, Mark::NONE) / moves} : std::nullopt;
}

std::optional<int> Review::turningPoint() const {
  const auto weightOf = [&](int index) {
    const ReviewedMove& made = move(index);
    const bool isProven = made.thrownAway().has_value();
    return std::tuple{isProven, isProven ? 0 : made.before.chance - made.after.chance, index};
  };
  std::optional<int> worst;
  for (int index = first(); index < game_.moveCount(); ++index) {
    if (mark(index) != Mark::NONE && (!worst || weightOf(index) > weightOf(*worst))) {
      worst = index;
    }
  }
  return worst;
}

}  // namespace connect4::coach
