#include "engine/exact/batch.hpp"

#include <algorithm>
#include <system_error>

namespace connect4::exact {

/// Connects one thread's search of one position to the batch.
class Batch::Worker final : public Supervisor {
 public:
  Worker(Batch& batch, std::size_t index, unsigned threadNumber) : batch_(batch), index_(index) {
    thread = threadNumber;
  }

  bool poll() override { return batch_.poll(index_); }
  void report(Bounds bounds) override { batch_.narrow(index_, bounds); }

 private:
  Batch& batch_;
  std::size_t index_;
};

Batch::Batch(Backend& backend, std::span<const Game> positions, Precision precision,
             const Deadline& deadline, const OnBounds& onBounds, const Watch& watch)
    : backend_(backend),
      positions_(positions),
      precision_(precision),
      deadline_(deadline),
      onBounds_(onBounds),
      watch_(watch),
      jobs_(positions.size()) {}

void Batch::run(unsigned threads) {
  helpersToStart_ = threads - 1;
  work(0);
  for (std::thread& helper : helpers_) {
    helper.join();
  }
  if (failure_) {
    std::rethrow_exception(failure_);
  }
}

void Batch::work(unsigned thread) {
  while (const std::optional<std::size_t> index = takeJob()) {
    Worker worker(*this, *index, thread);
    try {
      const int score = backend_.solve(positions_[*index].moves(), precision_, worker).score;
      narrow(*index, Bounds::exactly(score));
    } catch (const Interruption&) {
      continue;  // Another thread has the score, or the batch is stopped.
    } catch (...) {
      const std::scoped_lock lock(mutex_);
      failure_ = std::current_exception();
    }
  }
}

void Batch::startHelpers() {
  try {
    for (; helpersToStart_ > 0; --helpersToStart_) {
      helpers_.emplace_back(&Batch::work, this, helpersToStart_);
    }
  } catch (const std::system_error&) {
    helpersToStart_ = 0;  // The threads that the system did allow can do it all.
  }
}

std::optional<std::size_t> Batch::takeJob() {
  const std::scoped_lock lock(mutex_);
  const auto load = [](const Job& job) { return std::pair{job.isOver(), job.workers}; };
  const std::size_t index = started_ < jobs_.size()
                                ? started_++
                                : std::ranges::min_element(jobs_, {}, load) - jobs_.begin();
  if (index == jobs_.size() || jobs_[index].isOver() || mustStop()) {
    return std::nullopt;
  }
  if (jobs_[index].workers++ == 0 && watch_.deadlineOf) {
    jobs_[index].deadline = watch_.deadlineOf(index);
  }
  return index;
}

bool Batch::poll(std::size_t index) {
  const std::scoped_lock lock(mutex_);
  Job& job = jobs_[index];
  if (watch_.nodes != nullptr) {
    *watch_.nodes += Supervisor::kPollInterval;
  }
  if (!job.isOver() && job.deadline && job.deadline->hasPassed()) {
    job.isGivenUp = true;
    watch_.onGivenUp(index);
  }
  if (mustStop() || job.isOver()) {
    throw Interruption{};
  }
  // Only a search that lasts until its first poll is worth the cost of starting threads.
  startHelpers();
  return job.workers > 1;
}

void Batch::narrow(std::size_t index, Bounds bounds) {
  const std::scoped_lock lock(mutex_);
  Bounds& known = jobs_[index].known;
  if (const Bounds narrowed = known.narrowedBy(bounds.at(precision_));
      narrowed != known && !jobs_[index].isGivenUp) {
    known = narrowed;
    onBounds_(index, known);
  }
}

}  // namespace connect4::exact
