#pragma once

#include <cstddef>
#include <string>

#include "cli/console.hpp"

namespace connect4::cli {

/// Splits a pipe, a file or a plain terminal into lines, ended by LF, CRLF or CR.
/// Each function may throw `InputError`.
class StreamReader {
 public:
  static constexpr std::size_t kMaxLineBytes = 16U << 20U;

  explicit StreamReader(int fd) : fd_(fd) {}

  /// Whether a whole line has arrived, or the end of the input.
  bool hasLine();
  /// Only if `hasLine`.
  Line takeLine();
  /// Only when that would not wait.
  void readMore();

 private:
  int fd_;
  std::string buffer_;
  std::size_t lineStart_ = 0;
  std::size_t scanned_ = 0;  // The end of the line, or of what has arrived.
  long long linesRead_ = 0;
  bool isAfterCarriageReturn_ = false;
  bool isAtEnd_ = false;
};

}  // namespace connect4::cli
