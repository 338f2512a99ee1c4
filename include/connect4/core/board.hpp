#pragma once

#include <array>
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
  int discCount() const { return discs_; }
  bool isFull() const { return discs_ == rules_.cells(); }

  /// Throws `NoSuchColumn` or `ColumnFull` unless `canDrop`.
  void checkDrop(int column) const {
    if (!canDrop(column)) {
      refuseDrop(column);
    }
  }

  /// Returns where the disc lands. Throws as `checkDrop` does.
  Cell dropDisc(int column, Color color) {
    checkDrop(column);
    const int row = heights_[column]++;
    cells_[indexOf(row, column)] = color;
    ++discs_;
    return {column, row};
  }

  /// Takes the top disc out. Throws `Refusal` if there is none.
  void liftDisc(int column);

  /// Whether the disc in this cell is part of a winning line. False for an empty cell.
  bool checkWin(int row, int column) const;
  /// Every cell of every winning line through this cell, sorted.
  std::vector<Cell> winningCells(int row, int column) const;
  /// Whether `cell` is empty, and a disc of this colour would complete a line there, now or later.
  bool isThreat(Cell cell, Color color) const;

 private:
  /// Discs of one colour in a straight line, as indexes a fixed step apart.
  struct Run {
    int first;
    int length;
  };

  bool hasColumn(int column) const { return column >= 0 && column < rules_.columns(); }
  int stride() const { return rules_.columns() + 1; }
  int indexOf(int row, int column) const { return (row + 1) * stride() + column + 1; }
  /// Across, up, and the two diagonals.
  std::array<int, 4> steps() const { return {1, stride(), stride() + 1, stride() - 1}; }
  [[noreturn]] void refuseDrop(int column) const;
  Run runThrough(int index, int step, Color color) const;
  bool hasLineThrough(int index, Color color) const;

  Rules rules_;
  // Row after row, inside a border of empty cells that ends every walk without a bounds check.
  std::vector<Color> cells_;
  std::vector<int> heights_;
  int discs_ = 0;
};

}  // namespace connect4
