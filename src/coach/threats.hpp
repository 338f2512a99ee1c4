#pragma once

#include <algorithm>
#include <tuple>
#include <vector>

#include "connect4/core/game.hpp"

// A threat is an empty cell that would complete a line.
namespace connect4::coach {

inline Cell landingIn(const Game& game, int column) {
  return {column, game.board().height(column)};
}

inline Cell above(Cell cell) { return {cell.column, cell.row + 1}; }

/// Who moves after the player to move.
inline Color nextMoverOf(const Game& game) { return game.playerOfMove(game.moveCount() + 1).color; }

/// Those that can be played now.
inline std::vector<Cell> openThreats(const Board& board, Color color) {
  std::vector<Cell> cells;
  for (int column = 0; column < board.rules().columns(); ++column) {
    if (const Cell cell{column, board.height(column)}; board.isThreat(cell, color)) {
      cells.push_back(cell);
    }
  }
  return cells;
}

/// The moves after which the next player cannot win at once.
inline std::vector<int> safeColumns(const Game& game) {
  const std::vector<Cell> threats = openThreats(game.board(), nextMoverOf(game));
  std::vector<int> columns;
  for (int column = 0; column < game.rules().columns(); ++column) {
    const Cell cell = landingIn(game, column);
    if (game.board().canDrop(column) && (threats.empty() || threats == std::vector{cell}) &&
        !game.board().isThreat(above(cell), nextMoverOf(game))) {
      columns.push_back(column);
    }
  }
  return columns;
}

/// Of equally good moves, the easiest to follow: a block, or else a threat, or else the most
/// central.
inline int plainestOf(const std::vector<int>& columns, const Game& game) {
  Board board = game.board();
  const Color mover = game.currentPlayer().color;
  return std::ranges::min(columns, {}, [&](int column) {
    const bool blocks = board.isThreat(landingIn(game, column), nextMoverOf(game));
    board.dropDisc(column, mover);
    const bool threatens = !openThreats(board, mover).empty();
    board.liftDisc(column);
    return std::tuple{!blocks, !threatens, game.rules().offCentre(column)};
  });
}

}  // namespace connect4::coach
