#pragma once

#include <chrono>

namespace connect4::net {

/// Every limit on waiting for the network.
struct Timeouts {
  using Duration = std::chrono::milliseconds;

  /// From looking up an address, or accepting a connection, until the guest has a seat.
  Duration handshake{5'000};
  /// For the last messages to leave.
  Duration closing{1'000};
  /// A link that is silent for so long is dead. Both ends ping twice in this time.
  Duration silence{16'000};
  /// How long a guest tries to reconnect. A network may come back, but a machine that refuses the
  /// connection has no host, or no tunnel, on it.
  Duration retryWhileUnreachable{30'000};
  Duration retryWhileRefused{2'000};
  Duration betweenRetries{400};
  /// How long a script that has ended waits for a player who has left.
  Duration absence{3'000};
};

}  // namespace connect4::net
