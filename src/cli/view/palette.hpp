#pragma once

#include <string>
#include <string_view>

#include "connect4/core/game.hpp"

// Colours from the fixed part of the 256, so that they look the same in every theme. A patch sets
// both its colours, and coloured text has a middle tone, so all is legible on dark and on light.
namespace connect4::cli {

enum class Shade { DIM, USUAL, LIT };

/// The colour in which a seat is drawn: its own, unless Red and Yellow have each other's discs.
Color tintOf(const Game& game, Color color);

std::string asPatch(std::string_view text, Color color, Shade shade = Shade::USUAL);
std::string inColor(std::string_view text, Color color);
/// The characters are in the frame's own colour: unseen, but there when the board is copied.
std::string asFrame(std::string_view text);
std::string asFaint(std::string_view text);
/// For an empty cell that the coach points to.
std::string asHighlight(std::string_view text);

/// In the terminal's cells, of which a colour takes none.
int widthOf(std::string_view text);

}  // namespace connect4::cli
