#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "cli/view/overlay.hpp"

// The board of the live screen, with its column numbers and the disc that is aimed above them.
namespace connect4::cli {

using std::chrono::milliseconds;

/// In the terminal's cells.
struct Size {
  int width;
  int height;

  bool operator==(const Size&) const = default;
};

/// Which part of a board is shown, and how large.
struct Viewport {
  Size disc;
  /// The frame between two discs.
  Size gap;
  /// The lowest, leftmost cell.
  Cell corner;
  int columns;
  int rows;

  bool showsAllOf(const Rules& rules) const {
    return columns == rules.columns() && rows == rules.rows();
  }
};

/// The largest discs with which the board fits in `room`. If none do, the part around `focus` that
/// is nearest to where `corner` was, if it was anywhere.
Viewport viewportFor(const Game& game, Size room, bool color, Cell focus,
                     std::optional<Cell> corner, std::size_t numberedDiscs = 0);

struct GridStyle {
  bool color = false;
  std::optional<int> aim;
  milliseconds sinceLastMove = milliseconds::max();
};

std::vector<std::string> renderGrid(const Game& game, const Viewport& viewport,
                                    const GridStyle& style, const Overlay& overlay = {});

/// How long the last disc falls, and how long it is until nothing moves any more.
milliseconds fallTime(const Game& game);
milliseconds motionTime(const Game& game);

}  // namespace connect4::cli
