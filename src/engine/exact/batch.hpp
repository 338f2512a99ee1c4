#pragma once

#include <exception>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "engine/exact/backend.hpp"
#include "engine/exact/solver.hpp"

namespace connect4::exact {

/// Shares the positions of one call among threads.
///
/// Each thread takes a position of its own. When none is left it joins one that is still being
/// solved, so a lone position gets every thread.
class Batch {
 public:
  Batch(Backend& backend, std::span<const Game> positions, Precision precision,
        const Deadline& deadline, const OnBounds& onBounds, const Watch& watch);

  void run(unsigned threads);

 private:
  class Worker;

  struct Job {
    Bounds known;
    unsigned workers = 0;
    std::optional<Deadline> deadline;
    bool isGivenUp = false;

    bool isOver() const { return isGivenUp || known.isExact(); }
  };

  void work(unsigned thread);
  void startHelpers();
  std::optional<std::size_t> takeJob();
  bool poll(std::size_t index);
  void narrow(std::size_t index, Bounds bounds);
  bool mustStop() const { return failure_ || deadline_.hasPassed(); }

  Backend& backend_;
  std::span<const Game> positions_;
  Precision precision_;
  const Deadline& deadline_;
  const OnBounds& onBounds_;
  const Watch& watch_;

  std::mutex mutex_;
  std::vector<Job> jobs_;
  std::size_t started_ = 0;
  std::exception_ptr failure_;
  unsigned helpersToStart_ = 0;
  std::vector<std::thread> helpers_;
};

}  // namespace connect4::exact
