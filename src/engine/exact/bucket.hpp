#pragma once

#include <algorithm>
#include <array>
#include <atomic>

#include "connect4/engine/score.hpp"
#include "engine/exact/bits.hpp"

namespace connect4::exact {

/// Reversible, so no two keys share a hash.
inline Word64 hashOf(Word64 key) {
  const Word64 product = key * 0x9E3779B97F4A7C15;
  return product ^ (product >> 40);
}

inline Word64 hashOf(Word128 key) {
  return hashOf(static_cast<Word64>(key) + hashOf(static_cast<Word64>(key >> 64)));
}

/// What is known about a position and how much work that took, packed into the low bits of a word.
/// All zeros means that nothing is known.
template <int ScoreBits>
struct Record {
  static constexpr int kEffortBits = 4;
  static constexpr int kBits = 2 * ScoreBits + kEffortBits;
  static constexpr int kMaxScore = (1 << (ScoreBits - 1)) - 1;
  static constexpr unsigned kScoreMask = (1U << ScoreBits) - 1;
  static constexpr unsigned kEffortMask = (1U << kEffortBits) - 1;

  std::uint32_t bits = 0;

  Bounds bounds() const {
    return {static_cast<int>((bits >> kEffortBits) & kScoreMask) - kMaxScore,
            kMaxScore - static_cast<int>((bits >> (kEffortBits + ScoreBits)) & kScoreMask)};
  }

  /// The logarithm of the number of nodes searched.
  unsigned effort() const { return bits & kEffortMask; }

  Record with(Bounds learnt, std::uint64_t nodes) const {
    const Bounds both = bounds().narrowedBy(learnt);
    const auto cost = std::min(static_cast<unsigned>(std::bit_width(nodes)), kEffortMask);
    return {static_cast<unsigned>(kMaxScore - both.high) << (kEffortBits + ScoreBits) |
            static_cast<unsigned>(kMaxScore + both.low) << kEffortBits | std::max(cost, effort())};
  }
};

/// Four entries of one word each, so that threads need no locks. The word has no room for a whole
/// key: it keeps the top 48 bits of a reversible hash, and the bucket's index gives the rest.
class alignas(32) NarrowBucket {
 public:
  Bounds find(Word64 key) const {
    const Word64 tag = hashOf(key) >> Entry::kBits << Entry::kBits;
    // Only a matching tag cancels, which leaves the bare record as the smallest value.
    Word64 found = Word64{1} << Entry::kBits;
#pragma GCC unroll 4
    for (const auto& slot : slots_) {
      const Word64 entry = slot.load(std::memory_order_relaxed);
      found = std::min(found, entry ^ tag);
    }
    return record(found).bounds();
  }

  void store(Word64 key, Bounds bounds, std::uint64_t nodes) {
    const Word64 tag = hashOf(key) >> Entry::kBits;
    unsigned choice = ~0U;
#pragma GCC unroll 4
    for (unsigned index = 0; index < kSlots; ++index) {
      const Word64 entry = slots_[index].load(std::memory_order_relaxed);
      const unsigned worth = entry >> Entry::kBits == tag ? 0 : record(entry).effort() + 1;
      choice = std::min(choice, worth * 4 + index);
    }
    auto& slot = slots_[choice % 4];
    const Word64 old = slot.load(std::memory_order_relaxed);
    const Entry known = record(old >> Entry::kBits == tag ? old : 0);
    slot.store(tag << Entry::kBits | known.with(bounds, nodes).bits, std::memory_order_relaxed);
  }

 private:
  using Entry = Record<6>;
  static constexpr unsigned kSlots = 4;

  static Entry record(Word64 entry) { return {static_cast<std::uint16_t>(entry)}; }

  std::array<std::atomic<Word64>, kSlots> slots_;
};

/// Three entries with whole 128-bit keys, behind a sequence lock. A reader that meets a writer
/// finds nothing, and a second writer gives up: the table is only a cache.
class alignas(64) WideBucket {
 public:
  Bounds find(Word128 key) const {
    const std::uint32_t version = version_.load(std::memory_order_acquire);
    Entry found;
    for (int index = 0; index < kSlots; ++index) {
      found.bits |= holds(index, key) ? record(index).bits : 0;
    }
    const bool isSteady = version % 2 == 0 && version == version_.load(std::memory_order_relaxed);
    return (isSteady ? found : Entry{}).bounds();
  }

  void store(Word128 key, Bounds bounds, std::uint64_t nodes) {
    std::uint32_t version = version_.load(std::memory_order_relaxed) & ~1U;
    if (!version_.compare_exchange_strong(version, version + 1, std::memory_order_acquire)) {
      return;
    }
    unsigned choice = ~0U;
    for (int index = 0; index < kSlots; ++index) {
      choice = std::min(choice, (holds(index, key) ? 0 : record(index).effort() + 1) * 4 + index);
    }
    const int index = static_cast<int>(choice % 4);
    const Entry known = holds(index, key) ? record(index) : Entry{};
    lowHalves_[index].store(static_cast<Word64>(key), std::memory_order_release);
    highHalves_[index].store(static_cast<Word64>(key >> 64), std::memory_order_release);
    records_[index].store(known.with(bounds, nodes).bits, std::memory_order_release);
    version_.store(version + 2, std::memory_order_release);
  }

 private:
  using Entry = Record<8>;
  static constexpr int kSlots = 3;

  bool holds(int index, Word128 key) const {
    return (Word128{highHalves_[index].load(std::memory_order_acquire)} << 64 |
            lowHalves_[index].load(std::memory_order_acquire)) == key;
  }
  Entry record(int index) const { return {records_[index].load(std::memory_order_acquire)}; }

  std::array<std::atomic<Word64>, kSlots> lowHalves_;
  std::array<std::atomic<Word64>, kSlots> highHalves_;
  std::array<std::atomic<std::uint32_t>, kSlots> records_;
  std::atomic<std::uint32_t> version_;
};

}  // namespace connect4::exact
