#pragma once

#include <span>
#include <string>

#include "cli/view/board.hpp"
#include "coach/explanation.hpp"

// An analysis in words. `game` is always the position that was analysed.
namespace connect4::cli {

/// The winner's own moves, once `movesMade` more have been played.
int movesToWin(const Outcome& outcome, const Game& game, int movesMade = 0);
/// An estimate's chance, which is never 0 or 100.
long percentOf(const Outcome& outcome);
/// "62% for Red", or "Red wins in 5 moves".
std::string describe(const Outcome& outcome, const Game& game, int movesMade = 0);
/// "1, 3-5", counted from 1.
std::string columnRanges(std::span<const int> columns);

Remark hintOf(const coach::Advice& advice, const Game& game);
/// The same, with the value of each column.
Remark analysisOf(const coach::Advice& advice, const Game& game);

Values valuesOf(const Analysis& analysis, const Game& game);
/// What the signs among the values mean.
std::string keyTo(const Values& values, const Game& game);

/// The board with any values, the text, and the board again with any line or marks. With none of
/// those, the plain board follows the text.
std::string renderRemark(const Remark& remark, const BoardStyle& style);

}  // namespace connect4::cli
