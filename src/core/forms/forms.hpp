#pragma once

#include <optional>

#include "core/forms/sketch.hpp"

// A function for each form of a position. `readPosition` chooses among them. Each throws `Refusal`.
namespace connect4::forms {

/// `ddec`, `D D E C` or `1. d1 d2 2. e1? c1`.
Game readLetters(std::string_view text, const Rules& rules);

/// `......./..OXX..` or `[[0, 0], [1, 2]]`.
Sketch readBoardOnOneLine(std::string_view text, const Conventions& conventions);
/// A list of nothing but 0, 1 and 2, or 0, 1 and -1, as one row. Empty for any other text.
std::optional<Sketch> readFlatBoard(std::string_view text);
/// Empty if no lines look like the rows of a board.
std::optional<Sketch> readDrawnBoard(std::string_view text, const Conventions& conventions);

}  // namespace connect4::forms
