#pragma once

#include <exception>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "engine/exact/backend.hpp"
#include "engine/exact/solver.hpp"

namespace connect4::exact {

/// Shares the positions of one call among threads, and gives the observer their scores in order.
///
/// Each thread takes a position of its own. When none is left it joins one that is still being
/// solved, so a lone position gets every thread.
class Batch {
 public:
  Batch(Backend& backend, std::span<const Game> positions, Precision precision,
        const Observer& observer);

  /// Returns false if the observer stopped it.
  bool run(unsigned threads);

 private:
  class Worker;
  static constexpr std::size_t kNoJob = SIZE_MAX;

  struct Job {
    Bounds known{-kInfinity, kInfinity};
    std::optional<int> score;
    unsigned workers = 0;
  };

  void work(unsigned thread);
  void startHelpers();
  std::size_t takeJob();
  bool poll(std::size_t index);
  void narrow(std::size_t index, Bounds bounds);
  void finish(std::size_t index, int score);
  void askWhetherToStop();
  template <class Callback, class... Arguments>
  void notify(const Callback& callback, Arguments... arguments);

  Backend& backend_;
  std::span<const Game> positions_;
  Precision precision_;
  const Observer& observer_;

  std::mutex mutex_;
  std::vector<Job> jobs_;
  std::size_t started_ = 0;
  std::size_t delivered_ = 0;
  bool isStopped_ = false;
  std::exception_ptr failure_;
  unsigned helpersToStart_ = 0;
  std::vector<std::thread> helpers_;
};

}  // namespace connect4::exact
