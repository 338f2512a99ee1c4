#pragma once

#include "connect4/core/board.hpp"

namespace connect4 {

/// What a disc does to the lines that can still be completed, each worth more the fuller it is.
struct Prospects {
  /// What the disc adds to its own player's lines.
  int gained = 0;
  /// What it takes from others by blocking theirs.
  int blocked = 0;
  /// The part of `blocked` that was `viewer`'s.
  int blockedOfViewer = 0;

  int urgency() const { return gained + blocked; }
};

/// For a disc of `mover` dropped in `column`, which must have room.
Prospects prospectsOf(const Board& board, int column, Color mover, Color viewer);

}  // namespace connect4
