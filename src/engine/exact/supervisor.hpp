#pragma once

#include <cstdint>

#include "connect4/engine/score.hpp"

namespace connect4::exact {

/// Thrown by a supervisor to unwind a search. An unfinished node stores nothing.
struct Interruption {};

/// Whoever waits for one thread's search.
class Supervisor {
 public:
  static constexpr std::uint64_t kPollInterval = 2048;

  /// Called every `kPollInterval` nodes. May throw `Interruption`.
  /// Returns whether other threads are solving the same position.
  virtual bool poll() = 0;
  /// The score is now known to lie within `bounds`.
  virtual void report(Bounds bounds) = 0;

  /// The move to `child` has reached `target` in this many nodes. Not virtual, so that it costs
  /// nothing unless a search is compiled for a supervisor that hides it.
  template <class Node>
  void noteProof(const Node& /*parent*/, int /*target*/, const Node& /*child*/,
                 std::uint64_t /*nodes*/) {}

  /// Counts from 0.
  unsigned thread = 0;

 protected:
  ~Supervisor() = default;
};

}  // namespace connect4::exact
