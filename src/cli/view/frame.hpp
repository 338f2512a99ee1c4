#pragma once

#include "cli/view/grid.hpp"
#include "play/match.hpp"

// All that the live screen shows above its prompt.
namespace connect4::cli {

/// A longer message does not go under the board.
inline constexpr std::size_t kMostMessageLines = 2;

struct Scene {
  GridStyle grid;
  /// The column to keep in view, if not that of the last move.
  std::optional<int> focus;
  /// That of the last frame, so that a large board scrolls no more than it must.
  std::optional<Cell> corner;
  std::string message;
  /// A lesson's, which stands in place of the players and their score.
  std::string title;
  /// Shown in place of the game, with a message of any length.
  std::optional<Diagram> diagram;
  /// Those that are kept under the game's own board.
  Values values;
};

struct Frame {
  std::vector<std::string> lines;
  Viewport viewport;
};

Frame renderFrame(const Match& match, const Scene& scene, Size room);

}  // namespace connect4::cli
