#include "connect4/core/board.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "connect4/core/errors.hpp"

namespace connect4 {
namespace {

constexpr Color kEmpty = colorOf(255);

}  // namespace

Board::Board(const Rules& rules)
    : rules_(rules), cells_(indexOf(rules.rows() + 1, 0), kEmpty), heights_(rules.columns()) {}

void Board::refuseDrop(int column) const {
  if (!hasColumn(column)) {
    throw NoSuchColumn(fmt::format("no such column (the board has 1-{})", rules_.columns()));
  }
  throw ColumnFull(fmt::format("column {} is full", column + 1));
}

void Board::liftDisc(int column) {
  if (height(column) == 0) {
    throw Refusal("there is no disc to lift");
  }
  cells_[indexOf(--heights_[column], column)] = kEmpty;
  --discs_;
}

inline Board::Run Board::runThrough(int index, int step, Color color) const {
  Run run{index, 1};
  for (; cells_[run.first - step] == color; run.first -= step) {
    ++run.length;
  }
  for (int next = index + step; cells_[next] == color; next += step) {
    ++run.length;
  }
  return run;
}

inline bool Board::hasLineThrough(int index, Color color) const {
  return std::ranges::any_of(
      steps(), [&](int step) { return runThrough(index, step, color).length >= rules_.connect(); });
}

bool Board::checkWin(int row, int column) const {
  const std::optional<Color> color = at(row, column);
  return color && hasLineThrough(indexOf(row, column), *color);
}

bool Board::isThreat(Cell cell, Color color) const {
  return hasColumn(cell.column) && cell.row >= heights_[cell.column] && cell.row < rules_.rows() &&
         hasLineThrough(indexOf(cell.row, cell.column), color);
}

std::vector<Cell> Board::winningCells(int row, int column) const {
  if (!at(row, column)) {
    return {};
  }
  std::vector<Cell> cells;
  for (const int step : steps()) {
    const Run run = runThrough(indexOf(row, column), step, cells_[indexOf(row, column)]);
    for (int i = 0; run.length >= rules_.connect() && i < run.length; ++i) {
      const int index = run.first + i * step;
      cells.push_back({.column = index % stride() - 1, .row = index / stride() - 1});
    }
  }
  std::ranges::sort(cells);
  cells.erase(std::ranges::unique(cells).begin(), cells.end());
  return cells;
}

}  // namespace connect4
