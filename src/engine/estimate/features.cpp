#include "engine/estimate/features.hpp"

#include <bit>

namespace connect4::estimate {
namespace {

// A set of cells along one direction has a bit for each, with the cell being viewed in the middle.
constexpr int kMiddle = kLongestLine - 1;
constexpr int kCellsAlong = 2 * kMiddle + 1;

/// Numbers the sets that hold the middle cell and fit in one line.
constexpr auto kGapNumbers = [] {
  std::array<std::uint8_t, 1U << kCellsAlong> numbers{};
  std::uint8_t count = 0;
  for (unsigned gaps = 1; gaps < numbers.size(); ++gaps) {
    if ((gaps >> kMiddle) % 2 != 0 && (gaps >> std::countr_zero(gaps)) < (1U << kLongestLine)) {
      numbers[gaps] = count++;
    }
  }
  return numbers;
}();
constexpr int kGapKinds = std::ranges::max(kGapNumbers) + 1;
static_assert(GAPS + 4 * kGapKinds == FEATURE_COUNT);

unsigned mirrored(unsigned cells) {
  unsigned image = 0;
  for (int cell = 0; cell < kCellsAlong; ++cell) {
    image = 2 * image + (cells >> cell) % 2;
  }
  return image;
}

int lengthOf(unsigned wayOut) { return static_cast<int>(std::bit_width(wayOut)) - 1; }

/// The empty cells among the first `length` of a way out, as if it led upwards.
unsigned gapsOf(unsigned wayOut, int length) { return (~wayOut % (1U << length)) << (kMiddle + 1); }

}  // namespace

int patternCount(int connect) { return LACKING + (4 << (2 * connect)); }

std::vector<std::uint16_t> featuresOf(int pattern, int connect) {
  if (pattern < LACKING) {
    return {static_cast<std::uint16_t>(pattern)};
  }
  const unsigned above = (pattern - LACKING) % (1U << connect);
  const unsigned below = ((pattern - LACKING) >> connect) % (1U << connect);
  const int kind = (pattern - LACKING) >> (2 * connect);
  std::vector<std::uint16_t> features;
  for (int back = std::max(0, connect - 1 - lengthOf(above)); back <= lengthOf(below); ++back) {
    unsigned gaps =
        mirrored(gapsOf(below, back)) | (1U << kMiddle) | gapsOf(above, connect - 1 - back);
    if (const bool isLevel = kind % 2 == 0; isLevel) {
      gaps = std::min(gaps, mirrored(gaps));
    }
    for (const int feature : {LACKING + kind * kLongestLine + std::popcount(gaps) - 1,
                              GAPS + kind * kGapKinds + kGapNumbers.at(gaps)}) {
      features.push_back(static_cast<std::uint16_t>(feature));
    }
  }
  return features;
}

}  // namespace connect4::estimate
