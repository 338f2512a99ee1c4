#include "play/seats.hpp"

#include <utility>

#include "play/bot_move_source.hpp"
#include "play/computer_move_source.hpp"
#include "play/remote_move_source.hpp"

namespace connect4 {

void Seats::assign(const Game& game) {
  seats_.clear();
  for (const Player& player : game.players()) {
    seats_.push_back(seatFor(player));
  }
  isPaced_ = pause_.count() > 0 && !hasHuman(game.players());
}

Seats::Seat Seats::seatFor(const Player& player) const {
  if (player.computer && computer_) {
    return {std::make_unique<ComputerMoveSource>(*computer_, *player.computer)};
  }
  if (player.bot && computer_) {
    return {std::make_unique<BotMoveSource>(computer_->bot(*player.bot), computer_->poller())};
  }
  if (peers_) {
    return {std::make_unique<RemoteMoveSource>(*peers_)};
  }
  auto source = std::make_unique<KeyboardMoveSource>();
  KeyboardMoveSource* const keyboard = source.get();
  return {std::move(source), keyboard};
}

bool Seats::isPausing(const Game& game) {
  if (std::exchange(pausedAfterMoves_, game.moveCount()) != game.moveCount()) {
    pauseEnd_ = Clock::now() + pause_;
  }
  return Clock::now() < pauseEnd_;
}

}  // namespace connect4
