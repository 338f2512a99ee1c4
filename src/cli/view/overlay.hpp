#pragma once

#include <map>
#include <string>
#include <vector>

#include "connect4/core/game.hpp"

namespace connect4::cli {

/// Short texts under a board: for each of its lines, one for each column.
using Values = std::vector<std::vector<std::string>>;

/// What the coach draws on a board.
struct Overlay {
  /// Moves still to come, which are shown as numbered discs.
  std::vector<int> line;
  /// Sorted.
  std::vector<Cell> marked;
  Values values;

  bool changesCells() const { return !line.empty() || !marked.empty(); }
};

struct Diagram {
  Game game;
  Overlay overlay;
};

/// Words, and the diagram that they speak of.
struct Remark {
  std::string text;
  Diagram diagram;
};

struct NumberedDisc {
  /// Such as `R1`.
  std::string label;
  Color color;
};

inline std::map<Cell, NumberedDisc> numberedDiscs(const Game& game, const std::vector<int>& line) {
  std::map<Cell, NumberedDisc> discs;
  std::map<int, int> added;
  for (int number = 0; const int column : line) {
    const Player& player = game.playerOfMove(game.moveCount() + number++);
    discs[{column, game.board().height(column) + added[column]++}] = {
        player.disc + std::to_string(number), player.color};
  }
  return discs;
}

}  // namespace connect4::cli
