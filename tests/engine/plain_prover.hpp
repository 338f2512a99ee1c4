#pragma once

#include "support/generators.hpp"

namespace connect4::test {

/// Whether `seat` can force a win within so many moves of all players, by trying every one.
inline bool canForceWin(Game& game, int seat, int moves) {
  if (game.isOver() || moves == 0) {
    return game.state().winner() == colorOf(seat);
  }
  const bool isOwnTurn = game.seatToMove() == seat;
  // Answers near the last move come first, which changes nothing but the time.
  const int columns = game.rules().columns();
  const int first = game.moves().empty() ? 0 : game.moves().back() + 3 * columns - 3;
  for (int index = first; index < first + columns; ++index) {
    if (game.board().canDrop(index % columns)) {
      game.playMove(index % columns);
      const bool wins = canForceWin(game, seat, moves - 1);
      game.undo();
      if (wins == isOwnTurn) {
        return wins;
      }
    }
  }
  return !isOwnTurn;
}

/// Whether the maker of move `lastMove` can force a win by then, after a move in `column`.
inline bool isWonBy(int lastMove, Game game, int column) {
  game.playMove(column);
  return canForceWin(game, (lastMove - 1) % game.rules().players(), lastMove - game.moveCount());
}

/// An unfinished game with up to so many discs, which lie in clusters, so that they make tactics.
inline Game anyClusteredGame(const Rules& rules, int discs) {
  Game game{rules};
  int centre = anyOf(0, rules.columns() - 1);
  for (int tries = 0; tries < 4 * discs && game.moveCount() < discs; ++tries) {
    centre = anyOf(0, 11) == 0 ? anyOf(0, rules.columns() - 1) : centre;
    const int column = rules.columns() < 8 ? anyOpenColumn(game) : centre + anyOf(-3, 3);
    if (game.board().canDrop(column) && game.playMove(column) != GameState::IN_PROGRESS) {
      game.undo();
    }
  }
  return game;
}

}  // namespace connect4::test
