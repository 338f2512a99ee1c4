#pragma once

#include "connect4/engine/engine.hpp"

namespace connect4 {

/// `Limits` whose clock has started: the one thing that a search asks whether it must stop.
class Deadline {
 public:
  /// Never passes.
  Deadline() = default;
  explicit Deadline(Limits limits) : limits_(std::move(limits)) {}

  /// Leaves some time for noticing that it has passed, and for answering.
  static Deadline safelyWithin(const Limits& limits) { return Deadline{limits}.share(0.94); }

  bool hasPassed() const {
    return limits_.stop.stop_requested() || (limits_.time && elapsed() >= *limits_.time);
  }
  Seconds elapsed() const { return Clock::now() - start_; }
  /// Empty for no limit.
  std::optional<Seconds> timeLeft() const {
    return limits_.time ? std::optional{std::max(*limits_.time - elapsed(), Seconds{})}
                        : std::nullopt;
  }

  /// Passes after `time` from now, if this one has not by then.
  Deadline within(Seconds time) const {
    return Deadline{{std::min(time, timeLeft().value_or(time)), limits_.stop}};
  }
  /// Passes after this share of the time that is left.
  Deadline share(double part) const {
    const std::optional<Seconds> left = timeLeft();
    return left ? within(*left * part) : *this;
  }
  /// For one of many calls that share this deadline: this part of its whole time, if so much is
  /// left.
  Limits limitsOfPart(double part) const {
    return {limits_.time ? within(*limits_.time * part).limits_.time : std::nullopt, limits_.stop};
  }

 private:
  using Clock = std::chrono::steady_clock;

  Limits limits_{.time = std::nullopt};
  Clock::time_point start_ = Clock::now();
};

}  // namespace connect4
