#include "cli/storage/kept_games.hpp"

#include <fcntl.h>
#include <fmt/chrono.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <vector>

#include "cli/storage/state_folder.hpp"

namespace connect4::cli {
namespace {

namespace fs = std::filesystem;

/// The newest first.
std::vector<fs::path> keptFiles() {
  std::vector<std::pair<fs::file_time_type, fs::path>> found;
  std::error_code error;
  for (fs::directory_iterator entry{stateFolder(), error}, end; entry != end;
       entry.increment(error)) {
    const fs::path& path = entry->path();
    if (path.filename().native().starts_with("game-") && path.extension() == ".json") {
      found.emplace_back(entry->last_write_time(error), path);
    }
  }
  std::ranges::sort(found, std::greater{});
  std::vector<fs::path> files;
  std::ranges::transform(found, std::back_inserter(files),
                         [](const auto& file) { return file.second; });
  return files;
}

// The game's own file cannot hold the lock, as each move replaces it.
fs::path lockOf(fs::path path) { return path.replace_extension("lock"); }

}  // namespace

KeptGame::KeptGame(fs::path path)
    : path_(std::move(path)),
      lock_(open(lockOf(path_).c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR)),
      isTakenByAnother_(lock_ >= 0 && flock(lock_, LOCK_EX | LOCK_NB) != 0 &&
                        errno == EWOULDBLOCK) {}

KeptGame::~KeptGame() {
  if (!isTakenByAnother_) {
    unlink(lockOf(path_).c_str());
  }
  close(lock_);
}

std::shared_ptr<KeptGame> KeptGame::makeNew() {
  static int count = 0;
  const fs::path folder = makeStateFolder();
  const std::vector<fs::path> files = keptFiles();
  for (std::size_t index = kMostKept - 1; index < files.size(); ++index) {
    if (const KeptGame old{files[index]}; !old.isTakenByAnother_) {
      unlink(old.path().c_str());
    }
  }
  const std::time_t now = std::time(nullptr);
  return std::make_shared<KeptGame>(folder / fmt::format("game-{:%Y%m%d-%H%M%S}-{}-{}.json",
                                                         fmt::gmtime(now), getpid(), ++count));
}

std::shared_ptr<KeptGame> KeptGame::claimLatest() {
  for (const fs::path& path : keptFiles()) {
    if (auto game = std::make_shared<KeptGame>(path); !game->isTakenByAnother_) {
      return game;
    }
  }
  return nullptr;
}

}  // namespace connect4::cli
