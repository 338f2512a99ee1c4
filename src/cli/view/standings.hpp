#pragma once

#include <string>

#include "arena/standings.hpp"

// The report of a match. `names` are A and B as they were typed.
namespace connect4::cli {

using EntrantNames = std::array<std::string, 2>;

/// "+3 =1 -2".
std::string describe(const arena::Results& results);
/// `program` starts the commands that review a mistake.
std::string standingsText(const arena::Standings& standings, const EntrantNames& names,
                          std::string_view program);
std::string standingsJson(const arena::Standings& standings, const EntrantNames& names);
/// The game document, with any forfeit.
std::string recordOf(const arena::PlayedGame& played, const EntrantNames& names);

}  // namespace connect4::cli
