#include "engine/prospects.hpp"

#include <algorithm>
#include <array>

namespace connect4 {
namespace {

// Longer lines are judged by stretches of this length, which bounds the cost of a node.
constexpr int kLongestWindow = 12;
constexpr std::array<Cell, 4> kDirections{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};

int worthOf(int discs, int length) {
  constexpr std::array kByMissingDiscs{200, 48, 12, 3};
  const int missing = length - discs;
  if (discs == 0) {
    return 0;
  }
  return missing < std::ssize(kByMissingDiscs) ? kByMissingDiscs[missing] : 1;
}

/// The discs in a window that slides along a line.
struct Window {
  void add(std::optional<Color> disc, int times) {
    const int seat = disc ? seatOf(*disc) : 0;
    discs += disc ? times : 0;
    sum += seat * times;
    squares += seat * seat * times;
  }

  /// Seats vary exactly when the mean of their squares is not the square of their mean.
  bool isMixed() const { return discs * squares != sum * sum; }
  bool holdsOnly(Color color) const { return sum == discs * seatOf(color); }

  int discs = 0;
  int sum = 0;
  int squares = 0;
};

/// How many cells lie beyond `from` on an axis of `size` cells, going by `step`.
int roomBeyond(int from, int step, int size) {
  if (step == 0) {
    return kLongestWindow;
  }
  return step > 0 ? size - 1 - from : from;
}

}  // namespace

Prospects prospectsOf(const Board& board, int column, Color mover, Color viewer) {
  const Rules& rules = board.rules();
  const int length = std::min(rules.connect(), kLongestWindow);
  const int row = board.height(column);
  Prospects prospects;
  for (const Cell step : kDirections) {
    const auto reach = [&](int sign) {
      return std::min({length - 1, roomBeyond(column, sign * step.column, rules.columns()),
                       roomBeyond(row, sign * step.row, rules.rows())});
    };
    const auto discAt = [&](int i) {
      return board.at(row + i * step.row, column + i * step.column);
    };

    Window window;
    for (int first = -reach(-1), last = first, end = reach(+1); last <= end; ++last) {
      window.add(discAt(last), +1);
      if (last - first + 1 < length) {
        continue;
      }
      const int worth = window.isMixed() ? 0 : worthOf(window.discs, length);
      if (!window.isMixed() && window.holdsOnly(mover)) {
        prospects.gained += worthOf(window.discs + 1, length) - worth;
      } else {
        prospects.blocked += worth;
        prospects.blockedOfViewer += window.holdsOnly(viewer) ? worth : 0;
      }
      window.add(discAt(first++), -1);
    }
  }
  return prospects;
}

}  // namespace connect4
