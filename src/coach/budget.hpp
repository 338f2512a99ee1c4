#pragma once

#include "connect4/engine/engine.hpp"

namespace connect4::coach {

/// Shares out the time of one task among many searches.
class Budget {
 public:
  explicit Budget(Limits limits) : limits_(std::move(limits)) {}

  /// This part of the whole, if so much is left.
  Limits share(double part) const {
    const std::optional<Seconds> whole = limits_.time;
    const Seconds used = std::chrono::steady_clock::now() - start_;
    return {whole ? std::optional{std::min(*whole * part, *whole - used)} : std::nullopt,
            limits_.stop};
  }
  bool isSpent() const {
    return limits_.stop.stop_requested() || share(1).time.value_or(Seconds{1}) <= Seconds{};
  }

 private:
  Limits limits_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace connect4::coach
