#pragma once

#include <span>
#include <unordered_set>
#include <vector>

#include "engine/exact/position.hpp"

namespace connect4::tools {

/// An unfinished position on the standard board, and one way to reach it.
struct Opening {
  std::vector<int> moves;
  exact::Position<exact::Word64> position{};

  exact::Word64 key() const {
    return mirrorlessKey(exact::kStandardGeometry, position.key(exact::kStandardGeometry));
  }

  bool canWinAtOnce() const { return position.winningMoves(exact::kStandardGeometry) != 0; }

  /// The openings after each move that does not win.
  std::vector<Opening> children() const {
    constexpr auto kGeometry = exact::kStandardGeometry;
    const exact::Word64 cells = kGeometry.playableCells(position.occupied()) & ~position.myThreats;
    std::vector<Opening> result;
    for (int column = 0; column < kGeometry.columns; ++column) {
      if ((cells & kGeometry.cellsOf(column)) != 0) {
        result.push_back({moves, afterColumn(kGeometry, position, column)});
        result.back().moves.push_back(column);
      }
    }
    return result;
  }
};

/// Openings with the same number of discs. Relatives lie together, so they share a warm table.
using Layer = std::vector<Opening>;

/// The children of all `parents`, each once.
inline Layer nextLayer(std::span<const Opening> parents) {
  Layer layer;
  std::unordered_set<exact::Word64> seen;
  for (const Opening& parent : parents) {
    for (Opening& child : parent.children()) {
      if (seen.insert(child.key()).second) {
        layer.push_back(std::move(child));
      }
    }
  }
  return layer;
}

}  // namespace connect4::tools
