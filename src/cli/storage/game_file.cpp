#include "cli/storage/game_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <utility>

#include "connect4/core/document.hpp"
#include "connect4/core/text.hpp"

namespace connect4::cli {
namespace {

namespace fs = std::filesystem;

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

void require(bool succeeded) {
  if (!succeeded) {
    throw std::system_error(errno, std::generic_category());
  }
}

/// Reads one chunk past the limit at most, which is enough for the loader to refuse it.
std::string readToEnd(std::FILE* file) {
  constexpr std::size_t kChunkBytes = 64U << 10U;
  std::string text;
  while (text.size() <= kMaxDocumentBytes && std::feof(file) == 0) {
    const std::size_t size = text.size();
    text.resize(size + kChunkBytes);
    text.resize(size + std::fread(text.data() + size, 1, kChunkBytes, file));
    require(std::ferror(file) == 0);
  }
  return text;
}

std::string readDocument(const fs::path& path) {
  const File file{std::fopen(path.c_str(), "rb"), std::fclose};
  require(file != nullptr);
  return readToEnd(file.get());
}

using Status = struct stat;

/// As `/dev/stdout` may be. Replacing that file would lose all that is printed from then on.
bool isOwnOutput(const Status& file) {
  return std::ranges::any_of(std::array{STDOUT_FILENO, STDERR_FILENO}, [&](int fd) {
    Status output{};
    return fstat(fd, &output) == 0 && output.st_dev == file.st_dev && output.st_ino == file.st_ino;
  });
}

void checkIsGame(std::string_view text) try { fromDocument(text); } catch (const Refusal&) {
  throw Refusal("the file there is not a game that connect4 can open; choose another name");
}

/// Returns the owner and the mode to keep.
Status checkReplaceable(const fs::path& path) {
  Status file{};
  if (stat(path.c_str(), &file) != 0 || !S_ISREG(file.st_mode)) {
    throw Refusal("it is not a plain file");
  }
  if (isOwnOutput(file)) {
    throw Refusal("this program's output goes there; choose another name");
  }
  require(access(path.c_str(), W_OK) == 0);
  if (!fs::is_empty(path)) {
    checkIsGame(readDocument(path));
  }
  return file;
}

Status statusWithMode(mode_t mode) {
  Status file{};
  file.st_mode = mode;
  file.st_uid = static_cast<uid_t>(-1);
  file.st_gid = static_cast<gid_t>(-1);
  return file;
}

Status statusOfNewFile() {
  const mode_t mask = umask(0);
  umask(mask);
  return statusWithMode(static_cast<mode_t>(0666U & ~mask));
}

/// The text reaches the disk under another name first, and a rename is all or nothing.
void replaceWhole(const fs::path& path, std::string_view text, const Status& kept) {
  std::string temporary = path.parent_path() / ".connect4-XXXXXX";
  const int fd = mkstemp(temporary.data());
  if (fd < 0) {
    throw std::system_error(errno, std::generic_category());
  }
  const File file{fdopen(fd, "wb"), std::fclose};
  try {
    // Only root may give a file away, and some file systems have neither owners nor modes.
    [[maybe_unused]] const bool isKept = fchown(fd, kept.st_uid, kept.st_gid) == 0 ||
                                         fchown(fd, static_cast<uid_t>(-1), kept.st_gid) == 0;
    fchmod(fd, kept.st_mode & 07777U);
    require(file && std::fwrite(text.data(), 1, text.size(), file.get()) == text.size() &&
            std::fflush(file.get()) == 0 && fsync(fd) == 0);
    fs::rename(temporary, path);
  } catch (...) {
    unlink(temporary.c_str());
    throw;
  }
  // The new name is part of the folder, which some file systems cannot sync.
  if (const int folder = open((path.parent_path() / ".").c_str(), O_RDONLY); folder >= 0) {
    fsync(folder);
    close(folder);
  }
}

/// Runs `action`, and gives any failure the file's name.
auto onFile(std::string_view verb, const fs::path& path, const auto& action) {
  std::string cause;
  try {
    return action();
  } catch (const Refusal& refusal) {
    cause = refusal.what();
  } catch (const std::system_error& error) {
    cause = error.code().message();
  }
  throw FileError(fmt::format("cannot {} {}: {}", verb, quotedPath(path), cause));
}

}  // namespace

fs::path expandHome(std::string_view name) {
  const char* const home = std::getenv("HOME");
  if (home && (name == "~" || name.starts_with("~/"))) {
    return std::string(home).append(name.substr(1));
  }
  return name;
}

std::string quotedPath(const fs::path& path) { return '\'' + excerpt(path.native(), 200) + '\''; }

SavedGame loadGame(const fs::path& path) {
  return onFile("load", path, [&] { return readSavedGame(readDocument(path)); });
}

Reading loadPosition(const fs::path& path, const Conventions& conventions) {
  return onFile("load", path, [&] {
    return readWholeText(path == "-" ? readToEnd(stdin) : readDocument(path), conventions);
  });
}

bool isStdinEmpty() { return std::ungetc(std::getc(stdin), stdin) == EOF; }

Reading readWholeText(std::string_view text, const Conventions& conventions) {
  // A download that failed is no game, though a blank line is a list of no moves.
  if (text.find_first_not_of(" \t\r\n\xEF\xBB\xBF") == std::string_view::npos) {
    throw Refusal("it is empty");
  }
  return readPosition(text, conventions);
}

Reading readOperand(std::string_view operand, const Conventions& conventions) {
  const fs::path path = expandHome(operand);
  const bool hasLetter = std::ranges::any_of(operand, isAsciiLetter);
  std::error_code unknown;
  std::optional<Reading> reading;
  try {
    reading = readPosition(operand, conventions);
  } catch (const Refusal& refusal) {
    if (fs::exists(path, unknown)) {
      return loadPosition(path, conventions);
    }
    if (!hasLetter || operand.find_first_of(" ,\n?") != std::string_view::npos) {
      throw;
    }
    throw Refusal(fmt::format("no such file, and not a position ({})", refusal.what()));
  }
  if (hasLetter && fs::is_regular_file(path, unknown)) {
    throw Refusal(fmt::format("it can be the position {} or a file; put ./ before a file's name",
                              excerpt(reading->word, 60)));
  }
  return std::move(*reading);
}

void saveGame(std::string_view document, const fs::path& path) {
  onFile("save", path, [&] {
    // Through any link, so that the link stays one.
    const fs::path target = fs::weakly_canonical(path);
    const bool exists = fs::exists(fs::symlink_status(target));
    const Status kept = exists ? checkReplaceable(target) : statusOfNewFile();
    replaceWhole(target, std::string(document) + '\n', kept);
  });
}

bool holdsAnotherGame(const fs::path& path, const Game& game) try {
  std::error_code unknown;
  if (!fs::is_regular_file(path, unknown)) {
    return false;
  }
  const Game other = loadGame(path).game;
  const auto [own, others] = std::ranges::mismatch(game.moves(), other.moves());
  // A new game often opens as a finished one did.
  const bool isSame = others == other.moves().end() ||
                      (own == game.moves().end() && game.moveCount() > 0 && !other.isOver());
  return other.rules() != game.rules() || !isSame ||
         !std::ranges::equal(game.players(), other.players(), {}, &Player::name, &Player::name);
} catch (const Refusal&) {
  return false;  // Saving refuses such a file, unless it is empty.
}

void savePrivately(std::string_view document, const fs::path& path) {
  replaceWhole(path, std::string(document) + '\n', statusWithMode(S_IRUSR | S_IWUSR));
}

GameLog::GameLog(fs::path path) : path_(std::move(path)), file_(nullptr, std::fclose) {
  onFile("record to", path_, [&] {
    hasOldContent_ = fs::is_regular_file(path_) && !fs::is_empty(path_);
    if (hasOldContent_) {
      const std::string start = readDocument(path_);
      checkIsGame(std::string_view{start}.substr(0, start.find('\n')));
    }
    file_.reset(std::fopen(path_.c_str(), "ae"));
    require(file_ != nullptr);
  });
}

// The old games stay until there is a new one, so a match that cannot start costs nothing.
void GameLog::add(std::string_view line) {
  onFile("record to", path_, [&] {
    require(!std::exchange(hasOldContent_, false) || ftruncate(fileno(file_.get()), 0) == 0);
    require(std::fwrite(line.data(), 1, line.size(), file_.get()) == line.size() &&
            std::fflush(file_.get()) == 0);
  });
}

}  // namespace connect4::cli
