#include "arena/openings.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/tactics.hpp"

namespace connect4::arena {
namespace {

// On a wider board, discs anywhere would hardly meet.
constexpr int kMostColumnsUsed = 9;
constexpr int kTriesForEachLength = 200;
constexpr int kMovesOfShortTactic = 3;

/// The same for every order of the same moves, and for the mirror image.
std::vector<int> keyOf(const Game& game) {
  const Rules& rules = game.rules();
  std::vector<int> heights(rules.columns());
  std::array<std::vector<int>, 2> sides;
  for (int move = 0; const int column : game.moves()) {
    const int disc = 2 * heights[column]++ + move++ % 2;
    sides[0].push_back(2 * rules.rows() * column + disc);
    sides[1].push_back(2 * rules.rows() * (rules.columns() - 1 - column) + disc);
  }
  std::ranges::for_each(sides, std::ranges::sort);
  return std::ranges::min(sides);
}

bool isDecided(const Game& game) {
  const std::vector<int> lengths = findTactics(game, {.moves = 2 * kMovesOfShortTactic}).lengths;
  bool canHold = false;
  for (int column = 0; column < game.rules().columns(); ++column) {
    if (lengths[column] % 2 != 0) {
      return true;
    }
    canHold |= lengths[column] == 0 && game.board().canDrop(column);
  }
  return !canHold;
}

}  // namespace

Openings::Openings(const Rules& rules, int wanted, const std::mt19937_64& random)
    : rules_(rules), random_(random), width_(std::min(rules.columns(), kMostColumnsUsed)) {
  // Mirror images, transpositions and tactics leave about one sequence in ten.
  while (length_ < rules.cells() / 4 && std::pow(width_, length_) < 10.0 * wanted) {
    ++length_;
  }
  length_ = std::min(length_, rules.cells() - 1);
}

Game Openings::next() {
  for (; length_ > 0; --length_) {
    std::optional<Game> repeated;
    for (int tries = 0; tries < kTriesForEachLength; ++tries) {
      Game game{rules_};
      while (game.moveCount() < length_ && !game.isOver()) {
        const int column = (rules_.columns() - width_) / 2 + static_cast<int>(random_() % width_);
        if (game.board().canDrop(column)) {
          game.playMove(column);
        }
      }
      const bool isNew = !used_.contains(keyOf(game));
      if ((isNew || !repeated) && !game.isOver() && !isDecided(game)) {
        used_.insert(keyOf(game));
        if (isNew) {
          return game;
        }
        repeated = std::move(game);
      }
    }
    if (repeated) {
      used_ = {keyOf(*repeated)};  // All have had their turn, so they start again.
      return *repeated;
    }
  }
  return Game{rules_};
}

}  // namespace connect4::arena
