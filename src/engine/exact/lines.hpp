#pragma once

#include "engine/exact/geometry.hpp"

// Line detection on bitboards. A direction is the number of bits from one cell of a line to the
// next, and a line is named by its first cell.

namespace connect4::exact {

inline constexpr int kUp = 1;

/// The union of `cellsAlong(step)` over the directions in which a line fits on the board.
template <class Word, class Function>
auto inAnyDirection(const Geometry<Word>& geometry, Function cellsAlong) {
  const bool fitsUp = geometry.connect <= geometry.rows;
  const bool fitsAcross = geometry.connect <= geometry.columns;
  decltype(cellsAlong(kUp)) cells{};
  if (fitsUp) {
    cells |= cellsAlong(kUp);
  }
  if (fitsAcross) {
    cells |= cellsAlong(geometry.stride);
  }
  if (fitsUp && fitsAcross) {
    cells |= cellsAlong(geometry.stride - 1) | cellsAlong(geometry.stride + 1);
  }
  return cells;
}

/// The lines in one direction that lie wholly within `cells`.
template <class Word, class Bits>
Bits linesWithin(const Geometry<Word>& geometry, Bits cells, int step) {
  int length = 1;
  for (; 2 * length <= geometry.connect; length *= 2) {
    cells &= cells >> (length * step);
  }
  return cells & (cells >> ((geometry.connect - length) * step));
}

template <class Word>
bool hasLine(const Geometry<Word>& geometry, Word cells) {
  return inAnyDirection(geometry, [&](int step) { return linesWithin(geometry, cells, step); }) !=
         0;
}

/// The lines in one direction that have a cell in `cells`.
template <class Word, class Bits>
Bits linesTouching(const Geometry<Word>& geometry, Bits cells, int step) {
  return ~linesWithin(geometry, ~cells, step);
}

/// Every cell of the given lines.
template <class Word, class Bits>
Bits cellsOfLines(const Geometry<Word>& geometry, Bits lines, int step) {
  int length = 1;
  for (; 2 * length <= geometry.connect; length *= 2) {
    lines |= lines << (length * step);
  }
  return lines | (lines << ((geometry.connect - length) * step));
}

/// The empty cells that would complete a line of `discs`, playable yet or not.
template <class Word, class Bits>
Bits threatsOf(const Geometry<Word>& geometry, Bits discs, Bits empty) {
  return empty & inAnyDirection(geometry, [&](int step) {
           Bits runBefore = ~Bits{};
           Bits completing = ~Bits{};
           for (int count = 1; count < geometry.connect; ++count) {
             runBefore &= discs << (count * step);
             const Bits after = step == kUp ? Bits{} : discs >> ((geometry.connect - count) * step);
             completing = runBefore | (completing & after);
           }
           return completing;
         });
}

/// The lines in one direction that have three cells or more in `empty`.
template <class Word, class Bits>
Bits linesLackingThree(const Geometry<Word>& geometry, Bits empty, int step) {
  Bits lacksOne{};
  Bits lacksTwo{};
  Bits lacksThree{};
  for (int index = 0; index < geometry.connect; ++index) {
    const Bits lacking = empty >> (index * step);
    lacksThree |= lacksTwo & lacking;
    lacksTwo |= lacksOne & lacking;
    lacksOne |= lacking;
  }
  return lacksThree;
}

/// The empty cells of the unblocked lines that lack at most two discs: where threats come from.
template <class Word, class Bits>
Bits prospectsOf(const Geometry<Word>& geometry, Bits discs, Bits empty) {
  return empty & inAnyDirection(geometry, [&](int step) {
           const Bits open = linesWithin(geometry, discs | empty, step);
           return cellsOfLines(geometry, open & ~linesLackingThree(geometry, empty, step), step);
         });
}

}  // namespace connect4::exact
