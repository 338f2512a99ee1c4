#pragma once

#include "engine/exact/supervisor.hpp"

namespace connect4::exact {

/// Lets a search run alone and to its end.
class Unsupervised final : public Supervisor {
 public:
  bool poll() override { return false; }
  void report(Bounds /*bounds*/) override {}
};

}  // namespace connect4::exact
