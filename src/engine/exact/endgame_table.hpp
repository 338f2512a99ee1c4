#pragma once

#include <array>
#include <span>

#include "engine/exact/bucket.hpp"
#include "engine/exact/essence.hpp"

namespace connect4::exact {

/// One thread's bounds on the scores of endgames, by their essence. These are most of the nodes,
/// and are searched again sooner than fetched from afar, so the newest entry always wins its place.
template <class Word>
class EndgameTable {
 public:
  /// The most empty cells of a position here.
  static constexpr int kMaxEmptyCount = 20;

  /// An essence, whole: its last word is hashed reversibly with the others. The low bits of that
  /// hash choose the place, so an entry can keep its bounds in them.
  struct Key {
    std::array<Word64, 2 * sizeof(Word) / 8 - 1> words;
    Word64 hash;
  };

  static constexpr int kScoreBits = 5;
  static constexpr std::size_t kMinBytes = sizeof(Key) << (2 * kScoreBits);

  /// `memory` holds zeros or an earlier table. Its size is a power of two, `kMinBytes` or more.
  explicit EndgameTable(std::span<std::byte> memory)
      : entries_(reinterpret_cast<Key*>(memory.data())),
        indexMask_(memory.size() / sizeof(Key) - 1) {}

  static Key keyOf(const Essence<Word>& essence) {
    const auto all = std::bit_cast<std::array<Word64, sizeof(Key) / 8>>(essence);
    Key key{};
    for (std::size_t index = 0; index < key.words.size(); ++index) {
      key.words[index] = all[index];
      key.hash = hashOf(key.hash + all[index]);
    }
    key.hash = hashOf(key.hash + all.back());
    return key;
  }

  void prefetch(const Key& key) const { __builtin_prefetch(&entries_[key.hash & indexMask_]); }

  Bounds find(const Key& key) const {
    const Key& entry = entries_[key.hash & indexMask_];
    Word64 difference = (entry.hash ^ key.hash) & ~kBoundsMask;
    for (std::size_t index = 0; index < key.words.size(); ++index) {
      difference |= entry.words[index] ^ key.words[index];
    }
    const auto bits = static_cast<int>(entry.hash & kBoundsMask & -Word64{difference == 0});
    return {(bits & kScoreMask) - kMaxScore, kMaxScore - (bits >> kScoreBits)};
  }

  void store(const Key& key, Bounds bounds) {
    const auto [low, high] = find(key).narrowedBy(bounds);
    const auto bits = static_cast<Word64>((kMaxScore - high) << kScoreBits | (kMaxScore + low));
    entries_[key.hash & indexMask_] = {key.words, (key.hash & ~kBoundsMask) | bits};
  }

 private:
  static constexpr int kScoreMask = (1 << kScoreBits) - 1;
  static constexpr int kMaxScore = kScoreMask / 2;
  static constexpr Word64 kBoundsMask = (1U << (2 * kScoreBits)) - 1;
  static_assert(winScore(kMaxEmptyCount) < kMaxScore);

  Key* entries_;
  std::size_t indexMask_;
};

}  // namespace connect4::exact
