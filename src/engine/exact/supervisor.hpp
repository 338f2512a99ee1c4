#pragma once

#include "engine/exact/bounds.hpp"

namespace connect4::exact {

/// Thrown by a supervisor to unwind a search. An unfinished node stores nothing.
struct Interruption {};

/// Whoever waits for one thread's search.
class Supervisor {
 public:
  /// Called every few thousand nodes. May throw `Interruption`.
  virtual void poll() = 0;
  /// The score is now known to lie within `bounds`.
  virtual void report(Bounds bounds) = 0;

 protected:
  ~Supervisor() = default;
};

}  // namespace connect4::exact
