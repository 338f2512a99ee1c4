#include "connect4/core/game.hpp"

#include <fmt/format.h>

#include <utility>

namespace connect4 {

Game::Game(const Rules& rules) : board_(rules), players_(defaultPlayers(rules.players())) {
  moves_.reserve(rules.cells());
}

Game::Game(const Rules& rules, std::vector<Player> players) : Game(rules) {
  if (std::ssize(players) != rules.players()) {
    throw InvalidSetting(InvalidSetting::Setting::PLAYERS,
                         fmt::format("{} players for {} seats", players.size(), rules.players()));
  }
  checkPlayers(players);
  players_ = std::move(players);
}

GameState Game::playMove(int column) {
  if (isOver()) {
    return state_;
  }
  const Color color = colorOf(turn_);
  const Cell cell = board_.dropDisc(column, color);
  moves_.push_back(column);
  undone_.clear();
  turn_ = turn_ + 1 == rules().players() ? 0 : turn_ + 1;

  if (board_.checkWin(cell.row, cell.column)) {
    state_ = GameState::wonBy(color);
  } else if (board_.isFull()) {
    state_ = GameState::DRAW;
  }
  return state_;
}

bool Game::undo() {
  if (moves_.empty()) {
    return false;
  }
  undone_.push_back(moves_.back());
  board_.liftDisc(moves_.back());
  moves_.pop_back();
  turn_ = (turn_ == 0 ? rules().players() : turn_) - 1;
  state_ = GameState::IN_PROGRESS;
  return true;
}

bool Game::redo() {
  if (undone_.empty()) {
    return false;
  }
  std::vector<int> kept = std::exchange(undone_, {});
  playMove(kept.back());
  kept.pop_back();
  undone_ = std::move(kept);
  return true;
}

std::optional<Cell> Game::lastMove() const {
  if (moves_.empty()) {
    return std::nullopt;
  }
  return Cell{moves_.back(), board_.height(moves_.back()) - 1};
}

std::vector<Cell> Game::winningCells() const {
  const std::optional<Cell> last = lastMove();
  return last ? board_.winningCells(last->row, last->column) : std::vector<Cell>{};
}

}  // namespace connect4
