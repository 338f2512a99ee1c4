#pragma once

#include <cstdlib>
#include <string_view>
#include <vector>

#include "connect4/core/game.hpp"
#include "connect4/core/move_list.hpp"

namespace connect4::test {

inline Game gameAfter(std::string_view moves, const Rules& rules = {}) {
  return replay(Game{rules}, parseMoveList(moves, rules));
}

inline std::vector<int> movesOf(const Game& game) {
  return {game.moves().begin(), game.moves().end()};
}

inline bool sameDiscs(const Game& one, const Game& other) {
  bool areSame = one.rules() == other.rules();
  for (int cell = 0; areSame && cell < one.rules().cells(); ++cell) {
    const auto [row, column] = std::div(cell, one.rules().columns());
    areSame = one.board().at(row, column) == other.board().at(row, column);
  }
  return areSame;
}

inline constexpr std::string_view kRedWins = "4 4 5 5 6 6 7";
inline constexpr std::string_view kDraw =
    "2 5 7 7 7 1 3 1 4 7 4 4 6 4 7 2 1 4 4 5 6 6 1 7 2 3 3 6 1 3 3 1 3 2 2 6 6 5 5 2 5 5";

}  // namespace connect4::test
