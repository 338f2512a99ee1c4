#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "engine/estimate/position.hpp"

// What the network sees of a column: for each of its lowest empty cells, a few features. None
// depends on the size of the board, and a mirror image has the same ones.
//
// Zugzwang is about who has the last word, so players go by role: 0 for the one who would fill the
// board, 1 for the other. For the same reason rows count from the top, which is an upper row.

namespace connect4::estimate {

inline constexpr int kLongestLine = Position::kMargin + 1;
inline constexpr int kCellsSeen = 10;
/// The heights of this many columns to each side are seen.
inline constexpr int kColumnsBeside = 3;

/// The first feature of each kind.
enum Feature : std::uint16_t {
  NO_FEATURE = 0,
  /// How many cells lie empty below this one, and whether it is on an upper row.
  PLACE = 1,
  /// How far the cell is above or below the top of a column beside it, or that there is none.
  GROUND = PLACE + 2 * kCellsSeen,
  /// For the lowest cell: whose discs it rests on, and how many more would win.
  STACK = GROUND + kColumnsBeside * 10,
  /// An open line through the cell: whose it is, whether it slopes, and how many discs it lacks.
  LACKING = STACK + 2 * kLongestLine,
  /// The same, by where the empty cells lie from this one.
  GAPS = LACKING + 4 * kLongestLine,
  FEATURE_COUNT = GAPS + 4 * 112,
};

/// A pattern is a feature below `LACKING`, or stands for all the lines of one player that pass
/// through a cell in one direction.
int patternCount(int connect);
std::vector<std::uint16_t> featuresOf(int pattern, int connect);

struct ColumnView {
  static constexpr int kPatternsPerCell = 8 + 2 * kColumnsBeside;
  static constexpr int kRestKinds = 5;
  static constexpr int kLanes = Position::kTopMargin - Position::kMargin;
  /// One value for each cell from the lowest empty one up, in as many as fill a vector.
  template <class T>
  using Cells = std::array<T, kLanes>;

  std::array<Cells<std::uint16_t>, kPatternsPerCell> patterns;
  int cellCount;
  int emptyCount;

  int isUpper(int cell) const { return (emptyCount - cell) % 2; }
  /// The number of empty cells that are not seen, or else its parity.
  int rest() const {
    return std::min(emptyCount - cellCount, 3 + (emptyCount - cellCount + 1) % 2);
  }
};

/// How far a disc reaches, to either side, into the views of other columns.
inline int reachOf(const Rules& rules) { return std::max(rules.connect() - 1, kColumnsBeside); }

inline int moversRole(const Position& position) { return 1 - position.emptyCount() % 2; }

/// For each cell, what a line of `seat` meets on its way out: a bit for each cell, the nearest
/// lowest, which is set for their own disc. A last set bit marks where the way is blocked.
inline ColumnView::Cells<std::uint8_t> waysOut(const Position& position, int column, int seat,
                                               int across, int up) {
  ColumnView::Cells<std::uint8_t> ways;
  ways.fill(1);
  for (int distance = position.rules().connect() - 1; distance > 0; --distance) {
    const std::uint8_t* const cells =
        position.cellAt(column + distance * across, position.height(column) + distance * up);
#pragma GCC unroll 1  // So that it is vectorised instead.
    for (int cell = 0; cell < ColumnView::kLanes; ++cell) {
      const std::uint8_t isOwn = cells[cell] == static_cast<std::uint8_t>(seat) ? 1 : 0;
      const std::uint8_t isOpen = isOwn | (cells[cell] == Position::kEmpty ? 1 : 0);
      ways[cell] = isOpen != 0 ? static_cast<std::uint8_t>(2 * ways[cell] + isOwn) : 1;
    }
  }
  return ways;
}

inline std::uint16_t stackOf(const Position& position, int column, int firstRole) {
  const std::uint8_t* const top = position.cellAt(column, position.height(column) - 1);
  int lacking = position.rules().connect();
  for (const std::uint8_t* cell = top; *cell == *top && *cell != Position::kWall; --cell) {
    --lacking;
  }
  const bool isOpen =
      *top != Position::kWall && position.height(column) + lacking <= position.rules().rows();
  return static_cast<std::uint16_t>(isOpen ? STACK + 2 * lacking + (*top ^ firstRole) : NO_FEATURE);
}

inline ColumnView viewOf(const Position& position, int column) {
  const Rules& rules = position.rules();
  const int height = position.height(column);
  ColumnView view;
  view.emptyCount = rules.rows() - height;
  view.cellCount = std::min(view.emptyCount, kCellsSeen);
  auto* next = view.patterns.data();
  const auto add = [&](auto patternOf) {
#pragma GCC unroll 1
    for (int cell = 0; cell < ColumnView::kLanes; ++cell) {
      (*next)[cell] = static_cast<std::uint16_t>(patternOf(cell));
    }
    ++next;
  };

  const int firstRole = 1 - rules.cells() % 2;
  const int ways = 1 << rules.connect();
  for (const int seat : {0, 1}) {
    for (const auto [across, up] : {std::array{1, 0}, {1, 1}, {-1, 1}}) {
      const auto below = waysOut(position, column, seat, -across, -up);
      const auto above = waysOut(position, column, seat, across, up);
      const int first = LACKING + (2 * (seat ^ firstRole) + up) * ways * ways;
      add([&](int cell) { return first + below[cell] * ways + above[cell]; });
    }
  }
  for (int distance = 1; distance <= kColumnsBeside; ++distance) {
    for (const int beside : {column - distance, column + distance}) {
      const int level = GROUND + 10 * (distance - 1) + 4;
      if (beside < 0 || beside >= rules.columns()) {
        add([&](int /*cell*/) { return level + 5; });
      } else {
        const int lead = height - position.height(beside);
        add([&](int cell) { return level + std::min(std::max(lead + cell, -4), 4); });
      }
    }
  }
  add([&](int cell) { return PLACE + 2 * cell + ((view.emptyCount - cell) & 1); });
  add([&](int /*cell*/) { return NO_FEATURE; });
  view.patterns.back()[0] = stackOf(position, column, firstRole);
  return view;
}

}  // namespace connect4::estimate
