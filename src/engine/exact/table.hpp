#pragma once

#include <cstddef>

#include "engine/exact/bucket.hpp"
#include "engine/exact/zeroed_memory.hpp"

namespace connect4::exact {

/// Bounds on the scores of searched positions, shared by all threads. An entry names its position
/// exactly. A full bucket forgets the entry that was cheapest to compute.
///
/// A table that fits the processor's cache beats a larger one until a search is very long, so only
/// the start of the memory is used at first. Growing needs no lock: it leaves some entries where
/// nobody looks for them, but no entry can be mistaken for another.
template <class Word>
class Table {
 public:
  explicit Table(std::size_t maxBytes)
      : memory_(std::bit_floor(std::max(maxBytes, kMinBytes))),
        buckets_(static_cast<Bucket*>(memory_.data())) {}

  void prefetch(Word key) const { __builtin_prefetch(&bucketOf(key)); }
  Bounds find(Word key) const { return bucketOf(key).find(key); }
  void store(Word key, Bounds bounds, std::uint64_t nodes) {
    bucketOf(key).store(key, bounds, nodes);
  }

  /// Makes room for a search that has visited this many nodes so far.
  void growFor(std::uint64_t nodes) {
    const std::size_t count = indexMask_.load(std::memory_order_relaxed) + 1;
    if (nodes > count * kNodesPerBucket && count < memory_.size() / sizeof(Bucket)) {
      indexMask_.fetch_or(count, std::memory_order_relaxed);
    }
  }

 private:
  using Bucket = std::conditional_t<sizeof(Word) == 8, NarrowBucket, WideBucket>;
  /// A narrow bucket needs 16 bits of index.
  static constexpr std::size_t kMinBytes = sizeof(NarrowBucket) << 16;
  static constexpr std::size_t kNodesPerBucket = 256;

  Bucket& bucketOf(Word key) const {
    return buckets_[hashOf(key) & indexMask_.load(std::memory_order_relaxed)];
  }

  ZeroedMemory memory_;
  Bucket* buckets_;
  std::atomic<std::size_t> indexMask_ = kMinBytes / sizeof(Bucket) - 1;
};

}  // namespace connect4::exact
