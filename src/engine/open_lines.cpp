#include "engine/open_lines.hpp"

#include <algorithm>
#include <optional>

namespace connect4 {
namespace {

Cell stepped(Cell cell, Cell step, int times) {
  return {cell.column + times * step.column, cell.row + times * step.row};
}

/// Completes `line` with `length` cells from `first` on.
std::optional<OpenLine> extended(OpenLine line, const Board& board, Cell first, Cell step,
                                 int length) {
  const Cell last = stepped(first, step, length - 1);
  if (last.column >= board.rules().columns() || last.row < 0 || last.row >= board.rules().rows()) {
    return std::nullopt;
  }
  for (int index = 0; index < length; ++index) {
    const Cell cell = stepped(first, step, index);
    if (const std::optional<Color> disc = board.at(cell.row, cell.column)) {
      if (line.owner != OpenLine::kAnyone && line.owner != seatOf(*disc)) {
        return std::nullopt;
      }
      line.owner = seatOf(*disc);
    } else if (line.gapCount < OpenLine::kMostGaps) {
      line.allGaps.at(line.gapCount++) = cell;
    } else {
      return std::nullopt;
    }
  }
  return line;
}

/// Adds the lines in one direction whose first gap is `gap`.
void addLines(const Board& board, Cell gap, Cell step, std::vector<OpenLine>& lines) {
  OpenLine start;
  for (int length = board.rules().connect(); length > 0; --length) {
    if (const std::optional<OpenLine> line = extended(start, board, gap, step, length)) {
      lines.push_back(*line);
    }
    const Cell before = stepped(gap, step, length - board.rules().connect() - 1);
    const std::optional<Color> disc = board.at(before.row, before.column);
    if (!disc || (start.owner != OpenLine::kAnyone && start.owner != seatOf(*disc))) {
      return;
    }
    start.owner = seatOf(*disc);
  }
}

}  // namespace

std::vector<OpenLine> findOpenLines(const Board& board, int depth) {
  std::vector<OpenLine> lines;
  for (int column = 0; column < board.rules().columns(); ++column) {
    const int end = std::min(board.height(column) + depth, board.rules().rows());
    for (int row = board.height(column); row < end; ++row) {
      for (const Cell step : {Cell{0, 1}, Cell{1, 0}, Cell{1, 1}, Cell{1, -1}}) {
        addLines(board, {column, row}, step, lines);
      }
    }
  }
  return lines;
}

}  // namespace connect4
