#pragma once

#include <atomic>
#include <csignal>

#include "system/poller.hpp"

namespace connect4::cli {

/// The signal that asked the program to end, or 0.
inline std::atomic<int> stopSignal{0};

/// Makes a closed pipe or a file size limit fail a write, and keeps files off the standard streams.
void prepareProcess();

/// From now on a signal that asks the program to end only sets `stopSignal` and wakes `poller`, so
/// that the game can be told first. One that was ignored at the start stays ignored.
void catchStopSignals(const Poller* poller);
/// Safe in a signal handler.
void wakePoller();

/// Whether this program may change the terminal on stdin.
bool isInForeground();

/// While it lives, Ctrl-Z and a resize only wake the poller, so that the terminal can first be put
/// back. The program is then suspended when the last of these ends.
class TerminalSignals {
 public:
  TerminalSignals();
  TerminalSignals(const TerminalSignals&) = delete;
  TerminalSignals& operator=(const TerminalSignals&) = delete;
  ~TerminalSignals();

  static bool isSuspendAsked();
  /// Whether the program has been resumed since the last call.
  static bool takeResumption();

 private:
  void (*resize_)(int);
  void (*suspend_)(int);
  void (*resume_)(int);
};

/// Dies of `stopSignal`, or else of `otherwise` unless that is 0 or was ignored at the start.
/// Only so does a shell know to stop the loop or the script that ran this program.
void endBySignal(int otherwise);

}  // namespace connect4::cli
