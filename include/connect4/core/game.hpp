#pragma once

#include <optional>
#include <span>
#include <vector>

#include "connect4/core/board.hpp"
#include "connect4/core/errors.hpp"
#include "connect4/core/game_state.hpp"
#include "connect4/core/player.hpp"
#include "connect4/core/rules.hpp"

namespace connect4 {

/// One game: whose turn it is, what has been played and who has won.
class Game {
 public:
  explicit Game(const Rules& rules = {});
  /// Throws `InvalidSetting`; see `checkPlayers`.
  Game(const Rules& rules, std::vector<Player> players);

  /// Drops the current player's disc in `column`, counted from 0, and returns the new state.
  /// Throws `NoSuchColumn` or `ColumnFull`, changing nothing. Does nothing once the game is over.
  GameState playMove(int column);
  /// Takes back the last move. False if there is none.
  bool undo();
  /// Plays the last undone move again. False if there is none: `playMove` forgets them.
  bool redo();

  const Rules& rules() const { return board_.rules(); }
  const Board& board() const { return board_; }
  const std::vector<Player>& players() const { return players_; }
  const Player& player(Color color) const { return players_.at(seatOf(color)); }
  /// Who is to move, or would be if the game went on.
  const Player& currentPlayer() const { return players_[turn_]; }
  int seatToMove() const { return turn_; }
  /// Who makes the move with this index in `moves()`.
  const Player& playerOfMove(int index) const { return players_.at(index % rules().players()); }

  GameState state() const { return state_; }
  bool isOver() const { return state_ != GameState::IN_PROGRESS; }
  /// Throws `GameIsOver` if it is.
  void checkInProgress(const char* message = "the game is over") const {
    if (isOver()) {
      throw GameIsOver(message);
    }
  }
  /// The columns played so far.
  std::span<const int> moves() const { return moves_; }
  int moveCount() const { return static_cast<int>(moves_.size()); }
  std::optional<Cell> lastMove() const;
  /// The cells of the lines that won the game, sorted.
  std::vector<Cell> winningCells() const;

 private:
  Board board_;
  std::vector<Player> players_;
  std::vector<int> moves_;
  std::vector<int> undone_;
  int turn_ = 0;
  GameState state_ = GameState::IN_PROGRESS;
};

}  // namespace connect4
