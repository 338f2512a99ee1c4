#pragma once

#ifdef __AVX2__
#include <immintrin.h>
#endif

#include <bit>
#include <cstdint>
#include <type_traits>
#include <utility>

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
template <class Word>
inline constexpr int kLaneCount<Word, Word> = 1;

template <class Word, class Bits>
Word laneOf(const Bits& bits, int lane) {
  if constexpr (std::is_same_v<Word, Bits>) {
    return bits;
  } else {
    return bits[lane];
  }
}

/// Bit i of the result says that lane i holds no cell.
inline unsigned emptyLanes(Word128 cells) { return cells == 0 ? 1 : 0; }

/// The number of cells in each lane, times `weight`. Only the low 32 bits of a lane count.
template <class Word>
Word weightedCount(Word cells, int weight) {
  return static_cast<unsigned>(countCells(cells) * weight);
}

#ifdef __AVX2__
inline Lanes4 weightedCount(Lanes4 cells, int weight) {
  const __m256i counts =
      _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
  const auto countNibbles = [&](Lanes4 bytes) {
    const auto nibbles = std::bit_cast<__m256i>(bytes & 0x0F0F0F0F0F0F0F0F);
    return std::bit_cast<Lanes4>(_mm256_shuffle_epi8(counts, nibbles));
  };
  const auto perByte = std::bit_cast<__m256i>(countNibbles(cells) + countNibbles(cells >> 4));
  return std::bit_cast<Lanes4>(
      _mm256_madd_epi16(_mm256_sad_epu8(perByte, __m256i{}), _mm256_set1_epi32(weight)));
}

inline unsigned emptyLanes(Lanes4 cells) {
  return _mm256_movemask_pd(std::bit_cast<__m256d>(cells == 0));
}
#endif

#ifdef __AVX512F__
inline Lanes8 weightedCount(Lanes8 cells, int weight) {
  const __m512i counts = _mm512_popcnt_epi64(std::bit_cast<__m512i>(cells));
  return std::bit_cast<Lanes8>(_mm512_madd_epi16(counts, _mm512_set1_epi32(weight)));
}

inline unsigned emptyLanes(Lanes8 cells) {
  return _mm512_testn_epi64_mask(std::bit_cast<__m512i>(cells), std::bit_cast<__m512i>(cells));
}
#endif

/// Takes the lowest cells out of `cells`, and gives one to each lane from `firstLane` on, as far as
/// they last.
template <class Word, class Lanes>
void dealOut(Word& cells, Lanes& lanes, int firstLane = 0) {
  const auto take = [&](int lane) {
    const Word cell = lane < firstLane ? 0 : lowestCell(cells);
    cells ^= cell;
    return cell;
  };
  // All at once, since a vector that is written a lane at a time is slow to read back.
  lanes = [&]<int... Lane>(std::integer_sequence<int, Lane...>) {
    return Lanes{take(Lane)...};
  }(std::make_integer_sequence<int, kLaneCount<Word, Lanes>>{});
}

#ifdef __AVX512F__
inline void dealOut(Word64& cells, Lanes8& lanes, int firstLane = 0) {
  // Each mask has the cells whose lane has one bit of its number set.
  const auto cellsOf = [&](unsigned mask) -> Word64 { return _pdep_u64(mask >> firstLane, cells); };
  const Lanes8 numbers{0, 1, 2, 3, 4, 5, 6, 7};
  lanes = cellsOf(0xFF) & (cellsOf(0xAA) ^ ((numbers & 1) - 1)) &
          (cellsOf(0xCC) ^ ((numbers >> 1 & 1) - 1)) & (cellsOf(0xF0) ^ ((numbers >> 2) - 1));
  cells ^= cellsOf(0xFF);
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

/// A set of small numbers, as bits, that a range-for can walk in order.
struct IndexSet {
  std::uint64_t bits = 0;

  bool empty() const { return bits == 0; }
  int size() const { return std::popcount(bits); }
  bool contains(int index) const { return (bits >> index & 1) != 0; }
  void eraseIf(bool condition, int index) {
    bits &= ~(static_cast<std::uint64_t>(condition) << index);
  }

  IndexSet begin() const { return *this; }
  static IndexSet end() { return {}; }
  int operator*() const { return std::countr_zero(bits); }
  void operator++() { bits &= bits - 1; }
  bool operator==(const IndexSet&) const = default;
};

}  // namespace connect4::exact
