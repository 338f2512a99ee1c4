#pragma once

#include <sys/types.h>

#include <chrono>
#include <optional>
#include <string>
#include <vector>

namespace connect4 {

/// Closes a file descriptor when it goes.
class Descriptor {
 public:
  explicit Descriptor(int fd = -1) : fd_(fd) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { reset(); }

  int get() const { return fd_; }
  void reset(int fd = -1);

 private:
  int fd_;
};

/// Another program, on three pipes that never block. Ctrl-C does not reach it. Neither it nor what
/// it starts outlives this object, even if this process is killed.
class Child {
 public:
  /// Looks for the program on the PATH. Throws `std::system_error`.
  explicit Child(const std::vector<std::string>& arguments);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  struct Exit {
    int status = 0;
    int signal = 0;
  };

  /// Closes its input, and gives it this long to end. Empty if it has not.
  std::optional<Exit> finish(std::chrono::milliseconds patience);

  Descriptor input;
  Descriptor output;
  Descriptor errors;

 private:
  void killGroup() const;

  Descriptor lifeline_;
  pid_t watchdog_ = -1;
  pid_t pid_ = -1;
};

}  // namespace connect4
