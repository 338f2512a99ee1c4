#pragma once

#include <optional>
#include <span>

#include "engine/exact/bits.hpp"

namespace connect4::exact {

/// Exact scores of opening positions on the standard board. A view of sorted entries, each a
/// position's mirrorless key above a signed byte of score.
class Book {
 public:
  using Entry = Word64;
  /// No entry has more discs.
  static constexpr int kMaxDiscs = 14;

  /// The book that is compiled into the program.
  static Book builtIn();

  static Entry entryOf(Word64 key, int score) {
    return key << 8 | static_cast<std::uint8_t>(score);
  }
  static Word64 keyOf(Entry entry) { return entry >> 8; }
  static int scoreOf(Entry entry) { return static_cast<std::int8_t>(entry); }

  Book() = default;
  explicit Book(std::span<const Entry> entries) : entries_(entries) {}

  std::span<const Entry> entries() const { return entries_; }
  std::optional<int> find(Word64 mirrorlessKey) const;

 private:
  std::span<const Entry> entries_;
};

}  // namespace connect4::exact
