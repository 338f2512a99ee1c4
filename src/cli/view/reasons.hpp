#pragma once

#include "cli/view/advice.hpp"
#include "coach/review.hpp"

// The coach's reasons in words. `game` is the position before the move.
namespace connect4::cli {

/// Whole sentences with a line end, or nothing where there is no reason and no line.
std::string reasonText(const coach::Explanation& move, const Game& game);
/// As much of the line as the reason speaks of, and its cells.
Overlay overlayOf(const coach::Explanation& move);

/// Such as "missed win". Empty for no mark.
std::string_view nameOf(coach::Mark mark);
/// How a move stands, why, and what is better. `isPlayed` is for the tense.
Remark critiqueOf(const coach::Critique& critique, const Game& game, bool isPlayed);

}  // namespace connect4::cli
