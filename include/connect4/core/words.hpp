#pragma once

#include <algorithm>
#include <limits>
#include <optional>
#include <string_view>

namespace connect4 {

/// Reads one line of input word by word, up to a `#` comment.
class Words {
 public:
  explicit Words(std::string_view line = {}) : rest_(line) {}

  /// The next word, or an empty one at the end.
  std::string_view next() {
    const char* const end = rest_.data() + rest_.size();
    const char* first = rest_.data();
    while (first != end && isSeparator(*first)) {
      ++first;
    }
    const char* last = first;
    while (last != end && !isSeparator(*last) && *last != '#') {
      ++last;
    }
    rest_ = {last, end};
    return {first, last};
  }

  bool atEnd() const { return Words(*this).next().empty(); }
  /// All that follows the last word read, comment included.
  std::string_view rest() const { return rest_; }

 private:
  static bool isSeparator(char c) {
    return c == ' ' || c == ',' || c == ';' || c == '\t' || c == '\n' || c == '\r';
  }

  std::string_view rest_;
};

/// The value of a word of decimal digits. One too large gives the largest `int`, so that the
/// caller's range check names the cause.
inline std::optional<int> parseDecimal(std::string_view word) {
  constexpr long long kLargest = std::numeric_limits<int>::max();
  long long value = 0;
  for (const char digit : word) {
    if (digit < '0' || digit > '9') {
      return std::nullopt;
    }
    value = std::min(value * 10 + (digit - '0'), kLargest);
  }
  return word.empty() ? std::nullopt : std::optional{static_cast<int>(value)};
}

}  // namespace connect4
