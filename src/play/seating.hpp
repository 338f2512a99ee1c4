#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "play/match.hpp"

namespace connect4 {

/// A newcomer gets no seat: there is none, or it is not clear which is theirs.
class NoSeat : public Refusal {
 public:
  NoSeat(const std::string& cause, bool isTableFull) : Refusal(cause), isFull(isTableFull) {}

  bool isFull;
};

/// Who is in which seat of a shared game.
class Seating {
 public:
  using Time = std::chrono::steady_clock::time_point;

  enum class State {
    OWN,
    /// Another person who is connected, or the computer.
    PRESENT,
    /// Anyone who is invited may take it.
    FREE,
    /// Its player has left, and only they may take it.
    KEPT,
  };

  /// Every other human seat is free.
  Seating(const Game& game, int ownSeat);

  State state(int seat) const { return seats_.at(seat).state; }
  int ownSeat() const;
  /// The own seat before the last rematch.
  int formerOwnSeat() const { return formerOwnSeat_; }
  bool isAway(int seat) const { return state(seat) == State::FREE || state(seat) == State::KEPT; }
  std::vector<int> awaySeats() const;
  /// Whether this seat's player was here, and has been gone since `time` or earlier.
  bool hasLeftBy(int seat, Time time) const { return seats_.at(seat).leftAt <= time; }

  void arrive(int seat) { seats_.at(seat) = {State::PRESENT}; }
  void leave(int seat, Time now) { seats_.at(seat) = {State::KEPT, now}; }
  /// Lets anyone take a seat that was kept. Throws `Refusal` for any other.
  void release(int seat);
  void rotate();

  /// The free seat for a newcomer, who may have given a name or asked for a seat. In a game that
  /// was resumed it never guesses, as each seat is somebody's. Throws `NoSeat`.
  int seatFor(const Game& game, const std::optional<std::string>& name,
              std::optional<int> wanted) const;

 private:
  struct Seat {
    State state;
    Time leftAt = Time::max();
  };

  std::vector<Seat> seats_;
  int formerOwnSeat_;
  bool isResumed_;
};

}  // namespace connect4
