#pragma once

#include "connect4/core/move_list.hpp"

namespace connect4::bench {

/// A full board that nobody has won: the classic one for a `side` of 7, else a square one whose
/// side is a multiple of 4. Its rows go RRYY..., and each is the opposite of the one below.
inline Game drawnGame(int side) {
  if (side == 7) {
    return replay(Game{}, parseMoveList("257771314744647214456617233613313226655255", Rules{}));
  }
  Game game{Rules{{.rows = side, .columns = side}}};
  for (int row = 0; row < side; ++row) {
    for (int first = 0; first < side; first += 4) {
      for (const int offset : {0, 2, 1, 3}) {
        game.playMove(first + (row % 2 == 0 ? offset : offset ^ 2));
      }
    }
  }
  return game;
}

}  // namespace connect4::bench
