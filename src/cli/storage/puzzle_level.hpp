#pragma once

// How deep a player's puzzles are, kept beside their games. It is soon found again, so a file that
// cannot be read means 1, and one that cannot be written is no error.
namespace connect4::cli {

int loadPuzzleLevel();
void savePuzzleLevel(int level);

}  // namespace connect4::cli
