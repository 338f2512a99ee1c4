#pragma once

#include <charconv>
#include <concepts>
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

/// The value of a word of decimal digits. One too large for `T` gives the largest `T`, so that the
/// caller's range check names the cause.
template <std::integral T = int>
std::optional<T> parseDecimal(std::string_view word) {
  T value{};
  const char* const end = word.data() + word.size();
  const auto [stop, error] = std::from_chars(word.data(), end, value);
  if (word.empty() || word.front() == '-' || stop != end) {
    return std::nullopt;
  }
  return error == std::errc{} ? value : std::numeric_limits<T>::max();
}

}  // namespace connect4
