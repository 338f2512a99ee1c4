#pragma once

#include <string>

#include "cli/view/chart.hpp"
#include "connect4/core/game.hpp"
#include "connect4/engine/analysis.hpp"

// A review's moves in words, as JSON and as points of the chart.
namespace connect4::cli {

/// A review is a table where it has this many cells, and paragraphs where it has fewer.
inline constexpr int kReviewTableWidth = 80;

/// One move of the game, with the position before it.
struct Turn {
  const Game& game;
  const Analysis& analysis;
  int column;

  Outcome before() const { return analysis.best(); }
  Outcome after() const { return analysis.columns[column].value_or(before()); }
};

std::string reviewHeader(int width);
std::string toText(const Turn& turn, int width);
std::string toJsonText(const Turn& turn);
/// Seat 1's lead after the move. The nearer the win, the taller the bar.
ChartPoint toPoint(const Turn& turn);

}  // namespace connect4::cli
