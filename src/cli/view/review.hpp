#pragma once

#include "cli/view/reasons.hpp"

// A review in words.
namespace connect4::cli {

/// Each player's accuracy, the chart and, if there is one, the turning point: `isBrief` leaves out
/// its reason and its board.
std::string reviewSummary(const coach::Review& review,
                          const std::optional<coach::Critique>& turningPoint,
                          const BoardStyle& style, bool isBrief = false);
/// A line for each move, and the result.
std::string reviewTable(const coach::Review& review);

}  // namespace connect4::cli
