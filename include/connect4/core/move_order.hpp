#pragma once

#include <vector>

#include "connect4/core/board.hpp"

namespace connect4 {

/// Columns that, played by each seat in turn from the first, put these discs on the board. It does
/// not look for lines: `replay` does. Throws `Refusal` if there is no such order, or if a large
/// board takes too long to find one.
std::vector<int> findMoveOrder(const Board& board);

}  // namespace connect4
