#include "core/order_search.hpp"

#include <algorithm>

namespace connect4 {
namespace {

/// SplitMix64, whose results can be added up without meeting by chance.
std::uint64_t mixed(std::uint64_t bits) {
  bits += 0x9E3779B97F4A7C15;
  bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EB;
  return bits ^ (bits >> 31U);
}

}  // namespace

OrderSearch::OrderSearch(const Board& board, From from)
    : from_(from), seats_(board.rules().players()), discs_(board.discCount()) {
  const int lastSeat = (discs_ + seats_ - 1) % seats_;
  const auto inRound = [&](int turn) { return turn < 0 ? turn + seats_ : turn; };
  piles_.reserve(discs_ + board.rules().columns());
  left_.reserve(board.rules().columns());
  taken_.reserve(discs_);
  for (int column = 0; column < board.rules().columns(); ++column) {
    piles_.emplace_back();
    for (int index = 0, height = board.height(column); index < height; ++index) {
      const int row = from == From::FIRST_MOVE ? height - 1 - index : index;
      const int seat = seatOf(board.at(row, column).value_or(Color{}));
      const int turn = from == From::FIRST_MOVE ? seat : inRound(lastSeat - seat);
      const Pile rest = piles_.back();
      const int wait = index == 0 ? 0 : inRound(rest.turn - turn - 1);
      piles_.push_back({turn, 1 + wait + rest.turnsNeeded, mixed(rest.hash + turn)});
    }
    left_.push_back(static_cast<int>(piles_.size()) - 1);
  }
}

OrderSearch::State OrderSearch::advance(long long steps) {
  const auto step = [&](int column, int change) {
    hash_ += piles_[left_[column] + change].hash - piles_[left_[column]].hash;
    left_[column] += change;
  };
  for (; steps > 0 && std::ssize(taken_) < discs_; --steps) {
    if (const std::optional<int> column = nextToTry()) {
      taken_.push_back(*column);
      step(*column, -1);
    } else if (taken_.empty()) {
      return State::IMPOSSIBLE;
    } else {
      deadEnds_.insert(hash_);
      step(taken_.back(), 1);
      taken_.pop_back();
    }
  }
  return std::ssize(taken_) == discs_ ? State::FOUND : State::SEARCHING;
}

std::vector<int> OrderSearch::moves() const {
  return from_ == From::FIRST_MOVE ? taken_ : std::vector<int>(taken_.rbegin(), taken_.rend());
}

std::optional<int> OrderSearch::nextToTry() const {
  const int turn = static_cast<int>(taken_.size()) % seats_;
  std::optional<int> best;
  int mostTurns = 0;
  for (int column = 0; const int index : left_) {
    const Pile& pile = piles_[index];
    if (pile.turnsNeeded > discs_ - std::ssize(taken_)) {
      return std::nullopt;
    }
    if (pile.turn == turn && pile.turnsNeeded > mostTurns &&
        !deadEnds_.contains(hash_ + piles_[index - 1].hash - pile.hash)) {
      best = column;
      mostTurns = pile.turnsNeeded;
    }
    ++column;
  }
  return best;
}

}  // namespace connect4
