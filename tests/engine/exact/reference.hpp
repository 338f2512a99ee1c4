#pragma once

#include <algorithm>
#include <map>
#include <vector>

#include "engine/exact/solver.hpp"
#include "support/generators.hpp"

namespace connect4::test {

/// Plain minimax over `Game`, remembering positions by the discs in each column.
class Minimax {
 public:
  int score(Game& game) {
    const Piles piles = pilesOf(game);
    if (const auto found = scores_.find(piles); found != scores_.end()) {
      return found->second;
    }
    int best = -kInfinity;
    for (int column = 0; column < game.rules().columns(); ++column) {
      if (game.board().canDrop(column)) {
        game.playMove(column);
        best = std::max(best, game.isOver() ? finalScore(game) : -score(game));
        game.undo();
      }
    }
    return scores_[piles] = best;
  }

  /// For the player who made the last move.
  static int finalScore(const Game& game) {
    return game.state() == GameState::DRAW ? 0 : (game.rules().cells() + 2 - game.moveCount()) / 2;
  }

 private:
  using Piles = std::string;

  static Piles pilesOf(const Game& game) {
    Piles piles(game.rules().cells(), ' ');
    char disc = 'x';
    for (const int column : game.moves()) {
      piles[piles.find(' ', static_cast<std::size_t>(column) * game.rules().rows())] = disc;
      disc = disc == 'x' ? 'o' : 'x';
    }
    return piles;
  }

  std::map<Piles, int> scores_;
};

inline int minimaxScore(Game game) { return Minimax{}.score(game); }

/// Plays at random, avoiding moves that end the game, until `emptyCount` cells are left or it must.
inline Game anyGameLeaving(const Rules& rules, int emptyCount) {
  Game game{rules};
  for (int refusals = 0; rules.cells() - game.moveCount() > emptyCount && refusals < 200;) {
    game.playMove(anyOpenColumn(game));
    if (game.isOver()) {
      game.undo();
      // A step back frees a game whose every move wins.
      if (++refusals % 4 == 0) {
        game.undo();
        game.undo();
      }
    }
  }
  return game;
}

/// Any board that the solver holds, half of them filling a word of 64 or 128 bits to its last
/// column.
inline Rules anySolvableRules() {
  const int rows = anyOf(0, 9) == 0 ? anyOf(10, 127) : anyOf(1, 9);
  const int bits = rows > 63 || anyOf(0, 1) == 0 ? 128 : 64;
  const int widest = bits / (rows + 1);
  const int columns = anyOf(0, 1) == 0 ? widest : anyOf(rows == 1 ? 2 : 1, widest);
  return Rules{{rows, columns, anyOf(2, std::min(std::max(rows, columns), 6)), 2}};
}

inline std::vector<int> scoresOf(exact::Solver& solver, std::span<const Game> games,
                                 Precision precision = Precision::EXACT) {
  std::vector<int> scores(games.size());
  solver.solve(games, precision, {}, [&](std::size_t index, Bounds bounds) {
    scores[index] = bounds.isExact() ? bounds.low : kInfinity;
  });
  return scores;
}

inline int scoreOf(exact::Solver& solver, const Game& game) {
  return scoresOf(solver, {&game, 1}).at(0);
}

}  // namespace connect4::test
