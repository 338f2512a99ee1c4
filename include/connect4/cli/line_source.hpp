#pragma once

#include <stdexcept>
#include <string_view>

namespace connect4::cli {

/// The input cannot be read any further.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Line {
  enum class Kind { TEXT, WOKEN, END };

  Kind kind;
  /// Without its line end. Valid until the next read.
  std::string_view text;
};

class LineSource {
 public:
  virtual ~LineSource() = default;

  /// Waits for a line, the end of input or `wakeUp`. Throws `InputError` and `Interrupted`.
  virtual Line readLine(std::string_view prompt) = 0;
  /// Whether `readLine` is sure to return without waiting.
  virtual bool hasLine() { return false; }
};

}  // namespace connect4::cli
