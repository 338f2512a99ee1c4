#pragma once

#include <poll.h>

#include <array>
#include <chrono>
#include <functional>
#include <span>
#include <vector>

namespace connect4 {

using Clock = std::chrono::steady_clock;

/// The one place where the thread that owns the game waits: for a line, a message, a search's
/// result or a signal. Nothing else blocks, so whoever wants to be looked at again says so here.
class Poller {
 public:
  /// Returns when one of the descriptors is ready, at the deadline, or for a reason of its own.
  using Sleep = std::function<void(std::span<const pollfd>, Clock::time_point deadline)>;

  /// `sleep` is for a library that has its own event loop, which must run during each wait.
  explicit Poller(Sleep sleep = {});
  Poller(const Poller&) = delete;
  Poller& operator=(const Poller&) = delete;
  ~Poller();

  /// These two hold for the next wait only.
  void watch(int fd, short events) { watched_.push_back({fd, events}); }
  void wakeAt(Clock::time_point time) { deadline_ = std::min(deadline_, time); }

  /// Ends a wait, even one that has not begun. Safe in any thread and in a signal handler.
  void wake() const;
  void forgetWakes() const;

  /// Returns whether it ended because `input` can be read. A negative one is never ready.
  bool wait(int input = -1);

 private:
  Sleep sleep_;
  std::array<int, 2> wakePipe_;
  std::vector<pollfd> watched_;
  Clock::time_point deadline_ = Clock::time_point::max();
};

/// The ends to read and to write, which no child inherits. Throws `std::system_error`.
std::array<int, 2> makePipe();

}  // namespace connect4
