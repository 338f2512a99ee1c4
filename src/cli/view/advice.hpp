#pragma once

#include <span>
#include <string>

#include "connect4/core/game.hpp"
#include "connect4/engine/analysis.hpp"

// An analysis in words. `game` is always the position that was analysed.
namespace connect4::cli {

/// "62% for Red", or "Red wins in 5 moves", which counts the winner's own moves once `movesMade`
/// more have been played.
std::string describe(const Outcome& outcome, const Game& game, int movesMade = 0);
/// "1, 3-5", counted from 1.
std::string columnRanges(std::span<const int> columns);

std::string hintText(const Analysis& analysis, const Game& game);
std::string analysisText(const Analysis& analysis, const Game& game);

}  // namespace connect4::cli
