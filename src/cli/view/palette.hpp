#pragma once

#include <string>
#include <string_view>

#include "connect4/core/color.hpp"

// Colours from the fixed part of the 256, so that they look the same in every theme. A patch sets
// both its colours, and coloured text has a middle tone, so all is legible on dark and on light.
namespace connect4::cli {

enum class Shade { DIM, USUAL, LIT };

std::string asPatch(std::string_view text, Color color, Shade shade = Shade::USUAL);
std::string inColor(std::string_view text, Color color);
/// The characters are in the frame's own colour: unseen, but there when the board is copied.
std::string asFrame(std::string_view text);
std::string asFaint(std::string_view text);

std::string withoutColors(std::string_view text);
/// In the terminal's cells, of which a colour takes none.
int widthOf(std::string_view text);

}  // namespace connect4::cli
