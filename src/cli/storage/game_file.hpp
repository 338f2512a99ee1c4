#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "connect4/core/position_reader.hpp"

namespace connect4::cli {

/// What these functions throw. It names the file and the cause.
class FileError : public Refusal {
 public:
  using Refusal::Refusal;
};

/// With a leading `~` as the home folder.
std::filesystem::path expandHome(std::string_view name);
/// The path in quotes, safe to print.
std::string quotedPath(const std::filesystem::path& path);

SavedGame loadGame(const std::filesystem::path& path);
/// A position in any form. `-` is stdin.
Reading loadPosition(const std::filesystem::path& path, const Conventions& conventions);
/// Waits for the first byte, and leaves it to `loadPosition`.
bool isStdinEmpty();
/// As `loadPosition`, for what a file would hold.
Reading readWholeText(std::string_view text, const Conventions& conventions);
/// An operand that is not a position is a file.
Reading readOperand(std::string_view operand, const Conventions& conventions);
/// Replaces a saved game or an empty file, whole or not at all, and never anything else.
void saveGame(std::string_view document, const std::filesystem::path& path);
/// Whether a save would replace a game that is not `game` at another move.
bool holdsAnotherGame(const std::filesystem::path& path, const Game& game);
/// Replaces any file, whole or not at all, with one for its owner alone. Throws
/// `std::system_error`.
void savePrivately(std::string_view document, const std::filesystem::path& path);

/// A file that gets a game document a line. It replaces an earlier one, and no other file with
/// content.
class GameLog {
 public:
  explicit GameLog(std::filesystem::path path);

  void add(std::string_view line);

 private:
  std::filesystem::path path_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
  bool hasOldContent_ = false;
};

}  // namespace connect4::cli
