#include "cli/view/chart.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "connect4/core/text.hpp"

namespace connect4::cli {
namespace {

constexpr int kLabelWidth = 7;
constexpr int kMovesBetweenNumbers = 10;

char markAt(int level, ChartPoint point) {
  if (level == 0) {
    return '-';
  }
  if (level > 0 ? point.lead < level : point.lead > level) {
    return ' ';
  }
  return point.isEstimate ? '?' : '#';
}

std::string lineOf(std::string_view label, std::string marks) {
  marks = std::string(label).append(kLabelWidth - displayWidth(label), ' ') + marks;
  return marks.substr(0, marks.find_last_not_of(' ') + 1) + '\n';
}

}  // namespace

std::string renderChart(std::span<const ChartPoint> points, std::string_view above,
                        std::string_view below, int width) {
  const std::size_t stripMoves = std::max(1, (width - kLabelWidth - 1) / kMovesBetweenNumbers) *
                                 std::size_t{kMovesBetweenNumbers};
  std::string text;
  for (std::size_t first = 0; first < points.size(); first += stripMoves) {
    const auto strip = points.subspan(first, std::min(stripMoves, points.size() - first));
    text += '\n';
    for (int level = kChartHeight; level >= -kChartHeight; --level) {
      std::string marks = "|";
      for (const ChartPoint point : strip) {
        marks += markAt(level, point);
      }
      const std::string_view side = level > 0 ? above : below;
      const std::string_view inner = level == 0 ? "even" : "";
      text += lineOf(std::abs(level) == kChartHeight ? side : inner, marks);
    }
    std::string numbers = " ";
    for (std::size_t move = 0; move < strip.size(); move += kMovesBetweenNumbers) {
      numbers += fmt::format("{:<{}}", first + move + 1, kMovesBetweenNumbers);
    }
    text += lineOf("move", numbers);
  }
  return text;
}

}  // namespace connect4::cli
