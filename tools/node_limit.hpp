#pragma once

#include <optional>

#include "engine/exact/supervisor.hpp"

namespace connect4::tools {

/// Interrupts a search that takes too long to learn from.
class NodeLimit : public exact::Supervisor {
 public:
  explicit NodeLimit(std::uint64_t nodes) : pollsLeft_(nodes / kPollInterval) {}
  virtual ~NodeLimit() = default;

  bool poll() override {
    if (pollsLeft_-- == 0) {
      throw exact::Interruption{};
    }
    return false;
  }
  void report(Bounds /*bounds*/) override {}

 private:
  std::uint64_t pollsLeft_;
};

/// What `search()` returns, or nothing if a `NodeLimit` interrupts it.
template <class Function>
auto unlessInterrupted(Function search) -> std::optional<decltype(search())> {
  try {
    return search();
  } catch (const exact::Interruption&) {
    return std::nullopt;
  }
}

}  // namespace connect4::tools
