#pragma once

#include <cstddef>
#include <string>

#include "connect4/cli/line_source.hpp"
#include "connect4/cli/screen.hpp"

namespace connect4::cli {

/// Lines from a pipe, a file or a plain terminal, ended by LF, CRLF or CR.
class StreamReader final : public LineSource {
 public:
  static constexpr std::size_t kMaxLineBytes = 16U << 20U;

  /// Flushes `screen` before each wait, so that another program can answer what it has been sent.
  StreamReader(int fd, Screen& screen) : fd_(fd), screen_(screen) {}

  Line readLine(std::string_view prompt) override;
  bool hasLine() override { return findLineEnd() || atEnd_; }

 private:
  Line awaitLine(std::string_view prompt);
  Line takeLine();
  bool findLineEnd();
  bool readMore();
  std::string_view withoutEncodingMark(std::string_view line) const;

  int fd_;
  Screen& screen_;
  std::string buffer_;
  std::size_t lineStart_ = 0;
  std::size_t scanned_ = 0;
  long long linesRead_ = 0;
  bool afterCarriageReturn_ = false;
  bool atEnd_ = false;
};

}  // namespace connect4::cli
