#pragma once

#ifdef __AVX2__
#include <immintrin.h>
#endif

#include <bit>
#include <cstdint>
#include <type_traits>

// The rules are written once over `Bits`: either one bitboard (a word), or a vector that holds a
// bitboard in each lane. This file has the few operations that differ between the two.

namespace connect4::exact {

using Word64 = std::uint64_t;
__extension__ using Word128 = unsigned __int128;
using Lanes4 [[gnu::vector_size(32)]] = Word64;
using Lanes8 [[gnu::vector_size(64)]] = Word64;

inline int countCells(Word64 cells) { return std::popcount(cells); }
inline int countCells(Word128 cells) {
  return countCells(static_cast<Word64>(cells)) + countCells(static_cast<Word64>(cells >> 64));
}

template <class Bits>
Bits lowestCell(Bits cells) {
  return cells & -cells;
}

/// In each lane, `then` where `cells` is empty and `otherwise` where it is not.
template <class Bits>
Bits ifEmpty(Bits cells, Bits then, Bits otherwise) {
  return cells == 0 ? then : otherwise;
}

template <class Word, class Bits>
inline constexpr int kLaneCount = sizeof(Bits) / sizeof(Word);

template <class Word, class Bits>
Word laneOf(const Bits& bits, int lane) {
  if constexpr (std::is_same_v<Word, Bits>) {
    return bits;
  } else {
    return bits[lane];
  }
}

template <class Word, class Bits>
void setLane(Bits& bits, int lane, Word cells) {
  if constexpr (std::is_same_v<Word, Bits>) {
    bits = cells;
  } else {
    bits[lane] = cells;
  }
}

/// Bit i of the result says that lane i holds no cell.
inline unsigned emptyLanes(Word128 cells) { return cells == 0 ? 1 : 0; }
#ifdef __AVX2__
inline unsigned emptyLanes(Lanes4 cells) {
  return _mm256_movemask_pd(std::bit_cast<__m256d>(cells == 0));
}
#endif
#ifdef __AVX512F__
inline unsigned emptyLanes(Lanes8 cells) {
  return _mm512_testn_epi64_mask(std::bit_cast<__m512i>(cells), std::bit_cast<__m512i>(cells));
}
#endif

/// The widest vector that this source file is being compiled for.
#if defined(__AVX512F__)
using NativeLanes = Lanes8;
#elif defined(__AVX2__)
using NativeLanes = Lanes4;
#else
using NativeLanes = Word64;
#endif

/// A set of columns, as bits, that a range-for can walk from left to right.
struct ColumnSet {
  std::uint64_t bits = 0;

  bool empty() const { return bits == 0; }
  int size() const { return std::popcount(bits); }
  void insert(int column) { bits |= std::uint64_t{1} << column; }
  void erase(int column) { bits &= ~(std::uint64_t{1} << column); }

  ColumnSet begin() const { return *this; }
  static ColumnSet end() { return {}; }
  int operator*() const { return std::countr_zero(bits); }
  void operator++() { bits &= bits - 1; }
  bool operator==(const ColumnSet&) const = default;
};

}  // namespace connect4::exact
