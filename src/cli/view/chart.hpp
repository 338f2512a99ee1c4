#pragma once

#include <span>
#include <string>
#include <string_view>

namespace connect4::cli {

inline constexpr int kChartHeight = 3;

struct ChartPoint {
  /// From `-kChartHeight` to `kChartHeight`.
  int lead;
  bool isEstimate;
};

/// Bars above and below a line, one a move, in strips that fit `width`.
std::string renderChart(std::span<const ChartPoint> points, std::string_view above,
                        std::string_view below, int width);

}  // namespace connect4::cli
