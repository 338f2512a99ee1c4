#include "coach/reason.hpp"

#include "coach/threats.hpp"
#include "connect4/core/move_list.hpp"

namespace connect4::coach {
namespace {

using Kind = Reason::Kind;

std::vector<Cell> lineMadeBy(Color color, const Game& game, int column) {
  Board board = game.board();
  const Cell cell = board.dropDisc(column, color);
  return board.winningCells(cell.row, cell.column);
}

/// What the loser faced at their last move. `game` is there, and `column` is where they went.
Reason endingOf(const Game& game, int column) {
  const Color winner = nextMoverOf(game);
  const std::vector<Cell> threats = openThreats(game.board(), winner);
  if (!openThreats(game.board(), game.currentPlayer().color).empty()) {
    return {Kind::NONE, winner};  // They could have won instead.
  }
  if (threats.size() > 1) {
    return {Kind::TWO_THREATS, winner, threats};
  }
  if (!threats.empty() && game.board().isThreat(above(threats.front()), winner)) {
    return {Kind::STACKED_THREATS, winner, {threats.front(), above(threats.front())}};
  }
  if (threats.empty() && safeColumns(game).empty()) {
    return {Kind::ZUGZWANG, winner, {above(landingIn(game, column))}};
  }
  return {Kind::NONE, winner};
}

/// `game` has been won by the last of `length` moves.
Reason reasonForWin(Game game, int length) {
  const int start = game.moveCount() - length;
  const std::vector<Cell> winningLine = game.winningCells();
  const int winningMove = game.moves().back();
  game.undo();
  const int losingMove = game.moves().back();
  game.undo();
  Reason reason = endingOf(game, losingMove);
  if (reason.kind == Kind::NONE) {
    const Kind slip = winningMove == losingMove ? Kind::LETS_WIN_ON_TOP : Kind::IGNORES_THREAT;
    return length == 2 ? Reason{slip, reason.owner, winningLine, 2}
                       : Reason{Kind::NONE, reason.owner, winningLine};
  }
  // Stacked threats decide the game from the move that makes them, however far up they are.
  const auto isThreat = [&](Cell cell) { return game.board().isThreat(cell, reason.owner); };
  while (reason.kind == Kind::STACKED_THREATS && game.moveCount() > start) {
    game.undo();
    if (!std::ranges::all_of(reason.cells, isThreat)) {
      game.redo();
      break;
    }
  }
  reason.moves = game.moveCount() - start;
  if (reason.kind == Kind::ZUGZWANG || reason.moves <= 2) {
    return reason;
  }
  // The first move is the one to explain, and so is anyone's choice.
  while (game.undo() && game.moveCount() > start) {
    if (game.currentPlayer().color != reason.owner && safeColumns(game).size() > 1) {
      return {Kind::NONE, reason.owner, winningLine};
    }
  }
  reason.isForcedRun = true;
  return reason;
}

}  // namespace

Reason reasonFor(const Game& game, std::span<const int> line) {
  const Color mover = game.currentPlayer().color;
  const Game end = replay(game, line);
  const std::optional<Color> winner = end.state().winner();
  if (winner && line.size() == 1) {
    return {Kind::WINS_NOW, mover, end.winningCells(), 1};
  }
  const bool isBetweenTwo = game.rules().players() == 2 || line.size() == 2;
  Reason reason =
      winner && isBetweenTwo ? reasonForWin(end, static_cast<int>(line.size())) : Reason{};
  const Color next = nextMoverOf(game);
  if (game.board().isThreat(landingIn(game, line.front()), next) && (!winner || line.size() != 2)) {
    // Whoever must block and goes on to outlast the other is best told of the block.
    if (reason.kind == Kind::NONE || (reason.kind == Kind::ZUGZWANG && winner == mover)) {
      return {Kind::BLOCKS, next, lineMadeBy(next, game, line.front()), 1};
    }
    reason.startsWithBlock = true;
  }
  return reason;
}

}  // namespace connect4::coach
