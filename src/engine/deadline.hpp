#pragma once

#include "connect4/engine/engine.hpp"

namespace connect4 {

/// `Limits` whose clock has started: the one thing that a search asks whether it must stop.
class Deadline {
 public:
  /// Never passes.
  Deadline() = default;
  explicit Deadline(Limits limits) : limits_(std::move(limits)) {}

  bool hasPassed() const {
    return limits_.stop.stop_requested() ||
           (limits_.time && Clock::now() - start_ >= *limits_.time);
  }

 private:
  using Clock = std::chrono::steady_clock;

  Limits limits_{.time = std::nullopt};
  Clock::time_point start_ = Clock::now();
};

}  // namespace connect4
