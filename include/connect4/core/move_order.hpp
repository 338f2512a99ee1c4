#pragma once

#include <optional>
#include <vector>

#include "connect4/core/board.hpp"

namespace connect4 {

/// Columns that, played by each seat in turn from the first, put these discs on the board, with no
/// line before the last move. It ends with `lastColumn` if it can. Throws `Refusal` if there is no
/// such order, or if a board larger than 9x7 takes too long to find one.
std::vector<int> findMoveOrder(const Board& board, std::optional<int> lastColumn = {});

}  // namespace connect4
