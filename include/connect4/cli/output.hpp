#pragma once

#include <string>
#include <string_view>
#include <system_error>

namespace connect4::cli {

class OutputError : public std::system_error {
 public:
  using std::system_error::system_error;
};

/// A buffered file descriptor. Unlike stdio, it reports every failed write and lets Ctrl-C end a
/// write that is stuck. Throws `OutputError`; nothing is written on destruction.
class Output {
 public:
  explicit Output(int fd);

  void print(std::string_view text);
  void flush();

  bool isTerminal() const { return isTerminal_; }
  /// The terminal's width right now, or 0 if there is no limit.
  int width() const;

 private:
  void write(std::string_view text) const;

  int fd_;
  bool isTerminal_;
  std::string buffer_;
};

}  // namespace connect4::cli
