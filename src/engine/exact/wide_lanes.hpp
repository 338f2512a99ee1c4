#pragma once

#include <algorithm>

#include "engine/exact/bits.hpp"

namespace connect4::exact {

/// A 128-bit bitboard in each lane, as two vectors of halves: no processor has lanes that wide.
template <class Half>
struct WideLanes {
  Half low;
  Half high;

  WideLanes() = default;
  WideLanes(Half lowHalves, Half highHalves) : low(lowHalves), high(highHalves) {}
  /// The same bitboard in every lane. Implicit, as it is for the compiler's own vectors.
  WideLanes(Word128 cells)
      : low(Half{} | static_cast<Word64>(cells)), high(Half{} | static_cast<Word64>(cells >> 64)) {}

  Word128 operator[](int lane) const { return Word128{high[lane]} << 64 | low[lane]; }
  friend void dealOut(Word128& cells, WideLanes& lanes) {
    auto lowCells = static_cast<Word64>(cells);
    auto highCells = static_cast<Word64>(cells >> 64);
    const int lowCount = std::min(countCells(lowCells), kLaneCount<Word64, Half>);
    exact::dealOut(lowCells, lanes.low);
    exact::dealOut(highCells, lanes.high, lowCount);
    cells = Word128{highCells} << 64 | lowCells;
  }

  friend WideLanes operator~(WideLanes a) { return {~a.low, ~a.high}; }
  friend WideLanes operator&(WideLanes a, WideLanes b) { return {a.low & b.low, a.high & b.high}; }
  friend WideLanes operator|(WideLanes a, WideLanes b) { return {a.low | b.low, a.high | b.high}; }
  friend WideLanes operator^(WideLanes a, WideLanes b) { return {a.low ^ b.low, a.high ^ b.high}; }

  friend WideLanes operator+(WideLanes a, WideLanes b) {
    const Half sum = a.low + b.low;
    return {sum, a.high + b.high + (sum < a.low ? Half{} + 1 : Half{})};
  }
  friend WideLanes operator-(WideLanes a, WideLanes b) {
    return {a.low - b.low, a.high - b.high - (a.low < b.low ? Half{} + 1 : Half{})};
  }
  friend WideLanes operator-(WideLanes a) { return WideLanes{} - a; }

  // Bits cross between the halves in two shifts, because a shift by 64 is undefined.
  friend WideLanes operator<<(WideLanes a, int count) {
    return count >= 64 ? WideLanes{Half{}, a.low << (count - 64)}
                       : WideLanes{a.low << count, a.high << count | a.low >> 1 >> (63 - count)};
  }
  friend WideLanes operator>>(WideLanes a, int count) {
    return count >= 64 ? WideLanes{a.high >> (count - 64), Half{}}
                       : WideLanes{a.low >> count | a.high << 1 << (63 - count), a.high >> count};
  }

  WideLanes& operator&=(WideLanes other) { return *this = *this & other; }
  WideLanes& operator|=(WideLanes other) { return *this = *this | other; }
  WideLanes& operator^=(WideLanes other) { return *this = *this ^ other; }
  WideLanes& operator+=(WideLanes other) { return *this = *this + other; }

  friend WideLanes ifEmpty(WideLanes cells, WideLanes then, WideLanes otherwise) {
    const Half any = cells.low | cells.high;
    return {ifEmpty(any, then.low, otherwise.low), ifEmpty(any, then.high, otherwise.high)};
  }
  friend unsigned emptyLanes(WideLanes cells) { return emptyLanes(cells.low | cells.high); }
  friend WideLanes weightedCount(WideLanes cells, int weight) {
    return {weightedCount(cells.low, weight) + weightedCount(cells.high, weight), Half{}};
  }
};

using NativeWideLanes =
    std::conditional_t<std::is_same_v<NativeLanes, Word64>, Word128, WideLanes<NativeLanes>>;

}  // namespace connect4::exact
