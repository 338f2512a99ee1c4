#pragma once

#include <atomic>
#include <memory>
#include <optional>

#include "engine/estimate/node.hpp"
#include "engine/estimate/position.hpp"
#include "engine/zeroed_memory.hpp"

namespace connect4::estimate {

/// The nodes of all searches of one board, by position, for many threads. So moves in another order
/// meet in one node, and a search starts from what the earlier ones left. A full bucket forgets the
/// node with the fewest recent visits.
class NodeTable {
  struct Slot {
    std::uint64_t check;
    std::uint32_t visits;
    /// The search that last used it, or 0 for none.
    std::uint16_t search;
    std::uint16_t holders;
  };

  struct alignas(64) Bucket {
    void lock();
    void unlock() { isLocked.store(false, std::memory_order_release); }

    std::array<Slot, 3> slots;
    std::atomic<bool> isLocked;
    std::array<Node, 3> nodes;
  };

 public:
  /// Keeps a node in the table. It holds the node's lock, but for the time of `whileUnlocked`.
  class Handle {
   public:
    Handle(Bucket& bucket, std::size_t slot);
    Handle(const Handle&) = delete;
    Handle& operator=(const Handle&) = delete;
    ~Handle();

    Node& operator*() const { return node_; }

    auto whileUnlocked(auto work) {
      bucket_.unlock();
      const std::unique_ptr<Bucket, decltype([](Bucket* bucket) { bucket->lock(); })> relock{
          &bucket_};
      return work();
    }

   private:
    Bucket& bucket_;
    Slot& slot_;
    Node& node_;
  };

  static constexpr std::size_t kLeastBytes = std::size_t{64} << 10;

  explicit NodeTable(std::size_t bytes);

  /// Makes all that is stored count for less.
  void startSearch() { search_ = static_cast<std::uint16_t>(search_ % UINT16_MAX + 1); }

  std::optional<Handle> find(Key key) { return findOrAdd(key, nullptr); }
  /// Returns the node that is there, if another thread was quicker. Empty if there is no room.
  std::optional<Handle> add(Key key, const Node& node) { return findOrAdd(key, &node); }

 private:
  std::optional<Handle> findOrAdd(Key key, const Node* node);

  ZeroedMemory memory_;
  std::span<Bucket> buckets_;
  std::uint16_t search_ = 1;
};

}  // namespace connect4::estimate
