#pragma once

#include <compare>
#include <optional>
#include <vector>

#include "connect4/core/color.hpp"
#include "connect4/core/rules.hpp"

namespace connect4 {

/// Counts from 0. Row 0 is the bottom.
struct Cell {
  int column;
  int row;

  auto operator<=>(const Cell&) const = default;
};

/// The grid: where discs land and which of them form lines. It knows nothing of turns.
class Board {
 public:
  explicit Board(const Rules& rules);

  const Rules& rules() const { return rules_; }

  /// Empty for a cell that has no disc or is off the board.
  std::optional<Color> at(int row, int column) const {
    if (row < 0 || row >= height(column)) {
      return std::nullopt;
    }
    return cells_[indexOf(row, column)];
  }

  /// The number of discs in a column; none for a column off the board.
  int height(int column) const { return hasColumn(column) ? heights_[column] : 0; }
  bool canDrop(int column) const { return hasColumn(column) && heights_[column] < rules_.rows(); }
  bool isFull() const { return discs_ == rules_.cells(); }

  /// Returns where the disc lands. Throws `NoSuchColumn` or `ColumnFull`.
  Cell dropDisc(int column, Color color);
  /// Takes the top disc out. Throws `Refusal` if there is none.
  void liftDisc(int column);

  /// Whether the disc in this cell is part of a winning line. False for an empty cell.
  bool checkWin(int row, int column) const;
  /// Every cell of every winning line through this cell, sorted.
  std::vector<Cell> winningCells(int row, int column) const;

 private:
  /// Discs of one colour in a straight line.
  struct Run {
    Cell first;
    int length;
  };

  bool hasColumn(int column) const { return column >= 0 && column < rules_.columns(); }
  int indexOf(int row, int column) const { return row * rules_.columns() + column; }
  Run runThrough(Cell cell, Color color, Cell step) const;

  Rules rules_;
  std::vector<Color> cells_;  // Meaningful only below each column's height.
  std::vector<int> heights_;
  int discs_ = 0;
};

}  // namespace connect4
