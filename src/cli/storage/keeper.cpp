#include "cli/storage/keeper.hpp"

#include <utility>

#include "cli/exit_status.hpp"
#include "cli/storage/game_file.hpp"
#include "system/background.hpp"

namespace connect4::cli {

Keeper::Keeper(const Match& match, Console& console, std::shared_ptr<KeptGame> file)
    : match_(match), console_(console), file_(std::move(file)) {}

void Keeper::note(const Change& change) {
  hasChanged_ = true;
  // A game that is replaced stays in its file, and the next gets its own.
  if (change.replaced && change.replaced->moveCount() > 0) {
    file_ = nullptr;
  }
}

void Keeper::keep() {
  const bool isWorthKeeping = file_ || match_.game().moveCount() > 0 || !match_.tally().isEmpty();
  if (std::exchange(hasChanged_, false) && isWorthKeeping) {
    try {
      enqueue();
    } catch (const std::system_error& error) {
      const std::scoped_lock lock{mutex_};
      failure_ = error.code().message();
    }
  }
  reportFailure();
}

void Keeper::enqueue() {
  if (!file_) {
    file_ = KeptGame::makeNew();
  }
  if (!writer_.joinable()) {
    const BlockedSignals blocked;
    writer_ = std::jthread{std::bind_front(&Keeper::write, this)};
  }
  Job job{file_, match_.game(), match_.tally()};
  const std::scoped_lock lock{mutex_};
  std::erase_if(jobs_, [&](const Job& waiting) { return waiting.file == file_; });
  jobs_.push_back(std::move(job));
  changed_.notify_all();
}

void Keeper::write(const std::stop_token& stop) {
  std::unique_lock lock{mutex_};
  while (changed_.wait(lock, stop, [&] { return !jobs_.empty(); })) {
    const Job job = std::move(jobs_.front());
    jobs_.pop_front();
    isWriting_ = true;
    lock.unlock();
    std::string failure;
    try {
      savePrivately(toDocument(job.game, job.tally), job.file->path());
    } catch (const std::system_error& error) {
      failure = error.code().message();
    } catch (const std::exception& error) {
      failure = causeOf(error);
    }
    lock.lock();
    failure_ = failure;
    isWriting_ = false;
    changed_.notify_all();
  }
}

std::optional<std::filesystem::path> Keeper::finish() {
  keep();
  std::unique_lock lock{mutex_};
  changed_.wait(lock, [&] { return jobs_.empty() && !isWriting_; });
  const bool isKept = file_ && failure_.empty();
  lock.unlock();
  reportFailure();
  return isKept ? std::optional{file_->path()} : std::nullopt;
}

void Keeper::reportFailure() {
  std::unique_lock lock{mutex_};
  const std::string failure = failure_;
  lock.unlock();
  if (!failure.empty() && !std::exchange(hasReported_, true)) {
    console_.warn("cannot keep this game for --continue in the state folder: " + failure);
  }
}

}  // namespace connect4::cli
