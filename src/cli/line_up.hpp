#pragma once

#include <string_view>
#include <vector>

#include "connect4/core/player.hpp"

// What the commands `names` and `computer` make of the players. Both throw `Refusal`.
namespace connect4::cli {

/// Seats past the end of the list, or with nothing in it, keep their names.
std::vector<Player> withNames(std::vector<Player> players, std::string_view list);

/// `choice` is `[SEAT=]LEVEL` or `[SEAT=]off`. Without a seat, a level goes to the first computer,
/// or else to seat 2, and `off` is for all.
std::vector<Player> withComputer(std::vector<Player> players, std::string_view choice);

}  // namespace connect4::cli
