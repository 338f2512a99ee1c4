#pragma once

#include <rapidcheck.h>

#include <algorithm>
#include <iostream>
#include <vector>

#include "connect4/core/game.hpp"

namespace connect4::test {

/// Draws from `low` to `high` inclusive, inside a RapidCheck property.
inline int anyOf(int low, int high) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

/// For a property that starts processes, and so gets fewer cases.
inline bool checkBriefly(const auto& property) {
  rc::detail::TestParams parameters = rc::detail::configuration().testParams;
  parameters.maxSuccess = 20;
  parameters.disableShrinking = true;
  const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata{}, parameters);
  rc::detail::printResultMessage(result, std::cerr);
  return result.template is<rc::detail::SuccessResult>();
}

inline Rules anyRules(int maxSide, int maxPlayers) {
  const int rows = anyOf(1, maxSide);
  const int columns = anyOf(rows == 1 ? 2 : 1, maxSide);
  const int connect = anyOf(2, std::min(std::max(rows, columns), 6));
  return Rules{{rows, columns, connect, anyOf(2, std::min(rows * columns, maxPlayers))}};
}

inline int anyOpenColumn(const Game& game) {
  int column = anyOf(0, game.rules().columns() - 1);
  while (!game.board().canDrop(column)) {
    column = (column + 1) % game.rules().columns();
  }
  return column;
}

/// Random moves, of which none but the last may end the game.
inline Game anyLongGame(const Rules& rules) {
  Game game{rules};
  for (int tries = anyOf(0, rules.cells()); tries > 0; --tries) {
    if (game.playMove(anyOpenColumn(game)) != GameState::IN_PROGRESS && tries > 1) {
      game.undo();
    }
  }
  return game;
}

}  // namespace connect4::test
