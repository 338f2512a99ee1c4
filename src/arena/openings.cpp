#include "arena/openings.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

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

/// Whether `winner` can force a win in so many moves of both players, all made in `columns`.
bool forcesWin(Game& game, Color winner, int moves, std::span<const int> columns) {
  if (game.isOver() || moves == 0) {
    return game.state().winner() == winner;
  }
  const bool isWinnersTurn = game.currentPlayer().color == winner;
  bool hasMove = false;
  for (const int column : columns) {
    if (game.board().canDrop(column)) {
      hasMove = true;
      game.playMove(column);
      const bool wins = forcesWin(game, winner, moves - 1, columns);
      game.undo();
      if (wins == isWinnersTurn) {
        return wins;
      }
    }
  }
  return hasMove && !isWinnersTurn;
}

bool isDecided(Game game) {
  const Rules& rules = game.rules();
  if ((game.moveCount() + 1) / 2 + kMovesOfShortTactic < rules.connect()) {
    return false;
  }
  // A short tactic stays close to the discs, and these are all near the centre.
  const int width = std::min(rules.columns(), kMostColumnsUsed + 2 * kMovesOfShortTactic);
  std::vector<int> columns(width);
  std::iota(columns.begin(), columns.end(), (rules.columns() - width) / 2);
  return forcesWin(game, colorOf(game.seatToMove()), 2 * kMovesOfShortTactic - 1, columns) ||
         forcesWin(game, colorOf(1 - game.seatToMove()), 2 * kMovesOfShortTactic, columns);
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
