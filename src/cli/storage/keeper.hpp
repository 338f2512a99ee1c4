#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "cli/console.hpp"
#include "cli/storage/kept_games.hpp"
#include "play/match.hpp"

namespace connect4::cli {

/// Keeps a match on disk as it is played. Another thread writes it, so no move waits for the disk.
class Keeper {
 public:
  /// `file` is that of a game that is being continued, or null.
  Keeper(const Match& match, Console& console, std::shared_ptr<KeptGame> file);

  void note(const Change& change);
  /// Starts to write what has changed. Due before each wait. The first failure is told.
  void keep();
  /// Waits for the disk. Returns the file that holds the game, if one does.
  std::optional<std::filesystem::path> finish();

 private:
  struct Job {
    std::shared_ptr<KeptGame> file;
    Game game;
    Tally tally;
  };

  void enqueue();
  void write(const std::stop_token& stop);
  void reportFailure();

  const Match& match_;
  Console& console_;
  std::shared_ptr<KeptGame> file_;
  bool hasChanged_ = false;
  bool hasReported_ = false;

  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::deque<Job> jobs_;
  bool isWriting_ = false;
  /// Of the latest try.
  std::string failure_;
  std::jthread writer_;
};

}  // namespace connect4::cli
