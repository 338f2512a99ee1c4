#pragma once

#include <string>
#include <string_view>

#include "play/lobby.hpp"

namespace connect4::cli {

/// "1 move", "2 moves".
std::string counted(long long count, std::string_view noun);
/// "Red", or the disc where it is not the colour's own letter.
std::string sideOf(const Player& player);
/// "Player 1 (Red)".
std::string labelOf(const Player& player);
/// Who won, or that nobody has.
std::string resultOf(const Game& game);
/// What stands above the board after a change.
std::string headingOf(const Change& change, const Match& match);
/// That the last move was not proven to be the best.
std::string estimateNotice(const Game& game);
/// What the game is waiting for, as the prompt says it. `lobby` is null in a local game.
std::string waitingFor(const Game& game, const Lobby* lobby);

}  // namespace connect4::cli
