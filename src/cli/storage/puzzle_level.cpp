#include "cli/storage/puzzle_level.hpp"

#include <fstream>

#include "cli/storage/game_file.hpp"
#include "cli/storage/state_folder.hpp"
#include "coach/puzzle.hpp"

namespace connect4::cli {
namespace {

constexpr std::string_view kFileName = "puzzle-level";

}  // namespace

int loadPuzzleLevel() {
  int level = 1;
  if (const std::filesystem::path folder = stateFolder(); !folder.empty()) {
    std::ifstream{folder / kFileName} >> level;
  }
  return std::clamp(level, 1, coach::kDeepestPuzzle);
}

void savePuzzleLevel(int level) try {
  savePrivately(std::to_string(level), makeStateFolder() / kFileName);
} catch (const std::system_error&) {
  return;
}

}  // namespace connect4::cli
