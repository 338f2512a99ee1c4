#include "connect4/core/board.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "connect4/core/errors.hpp"

namespace connect4 {
namespace {

// Across, up, and the two diagonals.
constexpr std::array<Cell, 4> kDirections{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};

Cell stepped(Cell from, Cell step, int times) {
  return {from.column + step.column * times, from.row + step.row * times};
}

}  // namespace

Board::Board(const Rules& rules)
    : rules_(rules), cells_(rules.cells()), heights_(rules.columns()) {}

Cell Board::dropDisc(int column, Color color) {
  if (!hasColumn(column)) {
    throw NoSuchColumn(fmt::format("no such column (the board has 1-{})", rules_.columns()));
  }
  if (!canDrop(column)) {
    throw ColumnFull(fmt::format("column {} is full", column + 1));
  }
  const int row = heights_[column]++;
  cells_[indexOf(row, column)] = color;
  ++discs_;
  return {column, row};
}

void Board::liftDisc(int column) {
  if (height(column) == 0) {
    throw Refusal("there is no disc to lift");
  }
  --heights_[column];
  --discs_;
}

inline Board::Run Board::runThrough(Cell cell, Color color, Cell step) const {
  const auto countFrom = [&](int sign) {
    int count = 0;
    for (Cell next = stepped(cell, step, sign); at(next.row, next.column) == color;
         next = stepped(next, step, sign)) {
      ++count;
    }
    return count;
  };
  const int behind = countFrom(-1);
  return {stepped(cell, step, -behind), behind + 1 + countFrom(+1)};
}

bool Board::checkWin(int row, int column) const {
  const std::optional<Color> color = at(row, column);
  return color && std::ranges::any_of(kDirections, [&](Cell step) {
           return runThrough({column, row}, *color, step).length >= rules_.connect();
         });
}

std::vector<Cell> Board::winningCells(int row, int column) const {
  const std::optional<Color> color = at(row, column);
  if (!color) {
    return {};
  }
  std::vector<Cell> cells;
  for (const Cell step : kDirections) {
    const Run run = runThrough({column, row}, *color, step);
    for (int i = 0; run.length >= rules_.connect() && i < run.length; ++i) {
      cells.push_back(stepped(run.first, step, i));
    }
  }
  std::ranges::sort(cells);
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  return cells;
}

}  // namespace connect4
