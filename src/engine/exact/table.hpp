#pragma once

#include <cstddef>
#include <span>

#include "engine/exact/bucket.hpp"

namespace connect4::exact {

/// A narrow bucket needs 16 bits of index.
inline constexpr std::size_t kMinTableBytes = sizeof(NarrowBucket) << 16;

/// Bounds on the scores of searched positions, safe for many threads. An entry names its position
/// exactly. A full bucket forgets the entry that was cheapest to compute.
///
/// A table that fits the processor's cache beats a larger one until a search is very long, so only
/// the start of the memory is used at first. Growing needs no lock: it leaves some entries where
/// nobody looks for them, but no entry can be mistaken for another.
template <class Word>
class Table {
 public:
  /// `memory` holds zeros or an earlier table. Its size is a power of two, `kMinTableBytes` or
  /// more.
  explicit Table(std::span<std::byte> memory)
      : buckets_(reinterpret_cast<Bucket*>(memory.data())),
        maxCount_(memory.size() / sizeof(Bucket)) {}

  void prefetch(Word key) const { __builtin_prefetch(&bucketOf(key)); }
  Bounds find(Word key) const { return bucketOf(key).find(key); }
  void store(Word key, Bounds bounds, std::uint64_t nodes) {
    bucketOf(key).store(key, bounds, nodes);
  }

  /// Makes room for a search that has visited this many nodes so far.
  void growFor(std::uint64_t nodes) {
    const std::size_t count = indexMask_.load(std::memory_order_relaxed) + 1;
    if (nodes > count * kNodesPerBucket && count < maxCount_) {
      indexMask_.fetch_or(count, std::memory_order_relaxed);
    }
  }

 private:
  using Bucket = std::conditional_t<sizeof(Word) == 8, NarrowBucket, WideBucket>;
  static constexpr std::size_t kNodesPerBucket = 256;

  Bucket& bucketOf(Word key) const {
    return buckets_[hashOf(key) & indexMask_.load(std::memory_order_relaxed)];
  }

  Bucket* buckets_;
  std::size_t maxCount_;
  std::atomic<std::size_t> indexMask_ = kMinTableBytes / sizeof(Bucket) - 1;
};

}  // namespace connect4::exact
