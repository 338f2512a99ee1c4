#pragma once

#include <string>
#include <string_view>

namespace connect4::cli {

/// A buffered file descriptor. Unlike stdio, it reports every failed write and lets Ctrl-C end a
/// write that is stuck. Throws `OutputError`; nothing is written on destruction.
class Output {
 public:
  explicit Output(int fd);

  void print(std::string_view text);
  void flush();
  /// Prints and flushes, for text whose failure there is nowhere to report.
  bool tryToPrint(std::string_view text);

  bool isTerminal() const { return isTerminal_; }
  /// The terminal's size right now, or 0 if there is no limit.
  int width() const;
  int height() const;

 private:
  void write(std::string_view text) const;

  int fd_;
  bool isTerminal_;
  std::string buffer_;
};

struct Streams {
  Output out;
  Output err;
};

}  // namespace connect4::cli
