#pragma once

#include <atomic>
#include <chrono>
#include <exception>

namespace connect4::cli {

/// Ctrl-C, or another signal that asks the program to end. Unwinding puts the terminal back.
class Interrupted : public std::exception {};

/// The signal that asked the program to end, or 0.
inline std::atomic<int> stopSignal{0};

inline void throwIfInterrupted() {
  if (stopSignal.load(std::memory_order_relaxed) != 0) {
    throw Interrupted();
  }
}

void catchStopSignals();

/// Waits until `fd` can be read and returns true, or for `wakeUp` or a time-out and returns false.
/// A negative `fd` is never ready. A stop signal wakes it too.
bool waitForInput(int fd, std::chrono::milliseconds timeout = std::chrono::milliseconds{-1});

/// Safe in any thread and in a signal handler.
void wakeUp();

}  // namespace connect4::cli
