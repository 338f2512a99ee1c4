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
             const Observer& observer)
    : backend_(backend),
      positions_(positions),
      precision_(precision),
      observer_(observer),
      jobs_(positions.size()) {}

bool Batch::run(unsigned threads) {
  helpersToStart_ = threads - 1;
  work(0);
  for (std::thread& helper : helpers_) {
    helper.join();
  }
  if (failure_) {
    std::rethrow_exception(failure_);
  }
  return delivered_ == jobs_.size();
}

void Batch::work(unsigned thread) {
  for (std::size_t index = takeJob(); index != kNoJob; index = takeJob()) {
    Worker worker(*this, index, thread);
    try {
      finish(index, backend_.solve(positions_[index].moves(), precision_, worker).score);
    } catch (const Interruption&) {
      continue;  // Another thread has the score, or the batch is stopped.
    }
  }
}

// Nothing more is said to an observer that has stopped the batch or thrown.
template <class Callback, class... Arguments>
void Batch::notify(const Callback& callback, Arguments... arguments) {
  try {
    if (!isStopped_) {
      callback(arguments...);
    }
  } catch (...) {
    failure_ = std::current_exception();
    isStopped_ = true;
  }
}

void Batch::askWhetherToStop() {
  notify([this] { isStopped_ = observer_.shouldStop && observer_.shouldStop(); });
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

std::size_t Batch::takeJob() {
  const std::lock_guard lock(mutex_);
  if (delivered_ < jobs_.size()) {
    askWhetherToStop();
  }
  if (isStopped_ || delivered_ == jobs_.size()) {
    return kNoJob;
  }
  std::size_t index = started_;
  if (started_ < jobs_.size()) {
    ++started_;
  } else {
    const auto load = [](const Job& job) { return std::pair{job.score.has_value(), job.workers}; };
    index = std::ranges::min_element(std::span{jobs_}.subspan(delivered_), {}, load) -
            std::span{jobs_}.begin();
  }
  ++jobs_[index].workers;
  return index;
}

bool Batch::poll(std::size_t index) {
  const std::lock_guard lock(mutex_);
  askWhetherToStop();
  if (isStopped_ || jobs_[index].score) {
    throw Interruption{};
  }
  // Only a search that lasts until its first poll is worth the cost of starting threads.
  startHelpers();
  return jobs_[index].workers > 1;
}

void Batch::narrow(std::size_t index, Bounds bounds) {
  if (!observer_.onBounds) {
    return;
  }
  const std::lock_guard lock(mutex_);
  Job& job = jobs_[index];
  if (const Bounds known = job.known.narrowedBy(bounds); !job.score && known != job.known) {
    job.known = known;
    notify(observer_.onBounds, index, known);
  }
}

void Batch::finish(std::size_t index, int score) {
  const std::lock_guard lock(mutex_);
  jobs_[index].score = score;
  for (; !isStopped_ && delivered_ < jobs_.size(); ++delivered_) {
    const std::optional<int> next = jobs_[delivered_].score;
    if (!next) {
      break;
    }
    if (observer_.onScore) {
      notify(observer_.onScore, delivered_, *next);
    }
  }
}

}  // namespace connect4::exact
