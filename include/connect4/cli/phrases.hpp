#pragma once

#include <string>
#include <string_view>

#include "connect4/play/match.hpp"

namespace connect4::cli {

/// "1 move", "2 moves".
std::string counted(long long count, std::string_view noun);
/// "Red", or the disc where it is not the colour's own letter.
std::string sideOf(const Player& player);
/// "Player 1 (Red)".
std::string labelOf(const Player& player);
/// Who won, or that nobody has.
std::string resultOf(const Game& game);
std::string tallyOf(const Match& match);

}  // namespace connect4::cli
