#pragma once

#include "connect4/core/rules.hpp"
#include "engine/exact/bits.hpp"

namespace connect4::exact {

/// Where each cell lies in a bitboard. A column takes `stride` bits, at least one more than it has
/// cells. The spare bits stay clear, so no line wraps into the next column and no carry leaves one.
///
///      7 15 23 31 39 47 55    spare
///      6 14 22 30 38 46 54    spare
///      5 13 21 29 37 45 53    upper row
///      4 12 20 28 36 44 52    lower row
///      3 11 19 27 35 43 51    upper row
///      2 10 18 26 34 42 50    lower row
///      1  9 17 25 33 41 49    upper row
///      0  8 16 24 32 40 48    lower row
template <class Word>
struct Geometry {
  int rows;
  int columns;
  int connect;
  int stride;
  Word bottom = 0;
  Word board = 0;
  /// The top row and every second row below it.
  Word upperRows = 0;

  constexpr Geometry(int rowCount, int columnCount, int lineLength, int columnBits)
      : rows(rowCount), columns(columnCount), connect(lineLength), stride(columnBits) {
    for (int column = 0; column < columns; ++column) {
      bottom |= Word{1} << (column * stride);
    }
    board = (bottom << rows) - bottom;
    for (int row = rows - 1; row >= 0; row -= 2) {
      upperRows |= bottom << row;
    }
  }

  constexpr Word cellsOf(int column) const { return ((Word{1} << rows) - 1) << (column * stride); }

  /// The middle column, or the middle two.
  Word centre() const { return cellsOf(columns / 2) | cellsOf((columns - 1) / 2); }

  /// The `cells`, and those up to `distance` columns to either side. Some may lie off the board.
  Word widened(Word cells, int distance) const {
    for (; distance > 0; --distance) {
      cells |= (cells << stride) | (cells >> stride);
    }
    return cells;
  }

  /// The cell on top of each column's discs: a spare bit where the column is full.
  template <class Bits>
  Bits landingCells(Bits occupied) const {
    return occupied + bottom;
  }

  template <class Bits>
  Bits playableCells(Bits occupied) const {
    return landingCells(occupied) & board;
  }

  /// A plain shift would carry the top row into the next column.
  template <class Bits>
  Bits twoAbove(Bits cells) const {
    return ((cells << 1) & board) << 1;
  }

  /// In each column, every cell up to and including the lowest of `stops`; all, if it has none.
  template <class Bits>
  Bits cellsUpTo(Bits stops) const {
    const Bits fenced = stops | (bottom << rows);
    return (fenced ^ (fenced - bottom)) & board;
  }

  /// In each column, the lowest of `starts` and every cell above it.
  template <class Bits>
  Bits cellsFrom(Bits starts) const {
    const Bits fenced = starts | (bottom << rows);
    return (fenced | ~(fenced - bottom)) & board;
  }

  /// Every cell of the columns that hold one of `cells`.
  template <class Bits>
  Bits columnsWith(Bits cells) const {
    const Bits carries = (cells + board) & ~board;
    return carries - (carries >> rows);
  }

  /// Swaps left and right, spare bits included.
  Word mirror(Word cells) const {
    if (sizeof(Word) == 8 && stride == 8) {
      return __builtin_bswap64(static_cast<Word64>(cells)) >> (64 - 8 * columns);
    }
    const Word firstColumn = (cellsOf(0) << 1) | 1;
    Word mirrored = 0;
    for (int column = 0; column < columns; ++column) {
      mirrored |= ((cells >> (column * stride)) & firstColumn) << ((columns - 1 - column) * stride);
    }
    return mirrored;
  }
};

/// The tightest layout for a board, which must fit the word.
template <class Word>
Geometry<Word> geometryOf(const Rules& rules) {
  return {rules.rows(), rules.columns(), rules.connect(), rules.rows() + 1};
}

/// 7x6 with four to win takes a byte a column, which makes its mirror one instruction.
inline constexpr Geometry<Word64> kStandardGeometry{6, 7, 4, 8};

// A shape hands the search its geometry, with as much as possible known to the compiler.

struct StandardShape {
  using Word = Word64;
  static constexpr int kMaxColumns = 8;
  static constexpr bool kHasBook = true;
  static constexpr bool kHasPolicy = true;
  static constexpr Geometry<Word> geometry() { return kStandardGeometry; }
};

inline constexpr int kAny = 0;

/// With a `Connect`, a line must fit the board both ways.
template <class W, int Connect, int Rows = kAny>
struct RuntimeShape {
  using Word = W;
  /// A power of two.
  static constexpr int kMaxColumns = sizeof(Word) * 8 / (Connect == 4 ? 4 : 2);
  static constexpr bool kHasBook = false;
  static constexpr bool kHasPolicy = Connect == 4;

  Geometry<Word> chosen;

  Geometry<Word> geometry() const {
    Geometry<Word> result = chosen;
    if constexpr (Rows != kAny) {
      result.rows = Rows;
      result.stride = Rows + 1;
    }
    if constexpr (Connect != kAny) {
      result.connect = Connect;
      if (result.rows < Connect || result.columns < Connect) {
        __builtin_unreachable();
      }
    }
    return result;
  }
};

}  // namespace connect4::exact
