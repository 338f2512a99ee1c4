#pragma once

#include <chrono>
#include <memory>
#include <vector>

#include "play/move_source.hpp"

namespace connect4 {

class Computer;
class Peers;

/// The `MoveSource` of each seat.
class Seats {
 public:
  /// `peers` is null in a local game, and `computer` where the host plays the computer's seats.
  /// Where no human plays, moves are `pause` apart, so that someone who watches can follow.
  Seats(Computer* computer, Peers* peers, std::chrono::milliseconds pause)
      : computer_(computer), peers_(peers), pause_(pause) {}

  /// Gives each player a new source, which ends any search. Due after any change but a move.
  void assign(const Game& game);

  std::optional<Choice> chooseMove(const Game& game) {
    if (game.isOver() || (isPaced_ && isPausing(game))) {
      return std::nullopt;
    }
    return seats_[game.seatToMove()].source->chooseMove(game);
  }

  /// The keyboard of the player to move, who must have one.
  KeyboardMoveSource& keyboard(const Game& game) { return *seats_[game.seatToMove()].keyboard; }
  /// Whether a program on this machine is to move.
  bool isThinking(const Game& game) const {
    return !game.isOver() && computer_ != nullptr && !game.currentPlayer().isHuman();
  }

 private:
  struct Seat {
    std::unique_ptr<MoveSource> source;
    KeyboardMoveSource* keyboard = nullptr;
  };

  Seat seatFor(const Player& player) const;
  bool isPausing(const Game& game);

  Computer* computer_;
  Peers* peers_;
  std::vector<Seat> seats_;
  std::chrono::milliseconds pause_;
  bool isPaced_ = false;
  int pausedAfterMoves_ = -1;
  std::chrono::steady_clock::time_point pauseEnd_;
};

}  // namespace connect4
