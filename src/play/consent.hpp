#pragma once

#include <optional>
#include <set>

#include "play/match.hpp"

namespace connect4 {

/// The request that is open in a shared game, if any, and who has agreed to it.
class Consent {
 public:
  std::optional<Request> request() const { return request_; }

  /// Agreeing to another request than the open one replaces that.
  void agree(int seat, Request request) {
    if (request_ != request) {
      cancel();
      request_ = request;
    }
    agreed_.insert(seat);
  }

  void cancel() { *this = {}; }

  bool hasAgreed(int seat) const { return agreed_.contains(seat); }
  /// Only humans have a say.
  bool isAwaitedFrom(const Player& player) const {
    return request_ && player.isHuman() && !hasAgreed(seatOf(player.color));
  }
  bool isUnanimous(std::span<const Player> players) const {
    return request_ &&
           std::ranges::none_of(players, [&](const Player& p) { return isAwaitedFrom(p); });
  }

 private:
  std::optional<Request> request_;
  std::set<int> agreed_;
};

}  // namespace connect4
