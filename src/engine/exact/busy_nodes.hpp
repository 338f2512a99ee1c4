#pragma once

#include <array>
#include <atomic>

#include "engine/exact/bits.hpp"

namespace connect4::exact {

/// The nodes that threads are searching now, so that others can start elsewhere (ABDADA).
/// A wrong answer changes only the order of the moves, so a hash will do.
class BusyNodes {
 public:
  /// Marks a node for as long as it lives.
  class Mark {
   public:
    Mark(BusyNodes& nodes, Word64 hash) : slot_(nodes.slots_[hash % kSlots]) {
      slot_.store(hash, std::memory_order_relaxed);
    }
    Mark(const Mark&) = delete;
    Mark& operator=(const Mark&) = delete;
    ~Mark() { slot_.store(0, std::memory_order_relaxed); }

   private:
    std::atomic<Word64>& slot_;
  };

  bool contains(Word64 hash) const {
    return slots_[hash % kSlots].load(std::memory_order_relaxed) == hash;
  }

 private:
  static constexpr Word64 kSlots = 4096;

  std::array<std::atomic<Word64>, kSlots> slots_{};
};

}  // namespace connect4::exact
