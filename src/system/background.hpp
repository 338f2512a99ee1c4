#pragma once

#include <csignal>
#include <future>
#include <memory>
#include <thread>

#include "system/poller.hpp"

namespace connect4 {

/// While it lives, this thread gets no signals, and neither does any that it starts. A signal must
/// reach the main thread, to end a write in which that may be stuck.
class BlockedSignals {
 public:
  BlockedSignals() {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before_);
  }
  BlockedSignals(const BlockedSignals&) = delete;
  BlockedSignals& operator=(const BlockedSignals&) = delete;
  ~BlockedSignals() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

 private:
  sigset_t before_{};
};

/// Runs `work(stopToken)` on another thread, and wakes the poller when it is done.
/// Destroying it asks the work to stop, and waits for that.
template <class Result>
class Background {
 public:
  Background(const Poller& poller, auto work) : poller_(poller) {
    std::packaged_task<Result(std::stop_token)> task{std::move(work)};
    result_ = task.get_future();
    const BlockedSignals blocked;
    thread_ = std::jthread{[&poller, task = std::move(task)](std::stop_token stop) mutable {
      task(std::move(stop));
      poller.wake();
    }};
  }
  Background(const Background&) = delete;
  Background& operator=(const Background&) = delete;

  ~Background() {
    thread_ = {};
    poller_.forgetWakes();  // Or the next prompt would be interrupted for nothing.
  }

  bool isDone() const { return result_.wait_for(Clock::duration{}) == std::future_status::ready; }
  void stop() { thread_.request_stop(); }
  /// Waits for the result, or what the work threw. Only once.
  Result take() { return result_.get(); }

 private:
  const Poller& poller_;
  std::future<Result> result_;
  std::jthread thread_;
};

}  // namespace connect4
