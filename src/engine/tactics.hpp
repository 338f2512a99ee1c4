#pragma once

#include <vector>

#include "connect4/engine/deadline.hpp"

namespace connect4 {

/// The short wins that one player can force alone, against every legal reply of all the others.
/// A length counts the moves of all players, from the next one on. Whoever makes the last one wins.
struct Tactics {
  /// After a move in each column, the length of the shortest, or 0 for none.
  std::vector<int> lengths;
  /// None of up to this length was missed.
  int searched = 0;
};

/// The moves of all players up to the mover's `ownMoves`th.
inline int movesUpTo(int ownMoves, const Rules& rules) {
  return (ownMoves - 1) * rules.players() + 1;
}

struct TacticSearch {
  /// The greatest length. No player may get more than three moves in it.
  int moves;
  /// Whether to look no further than the mover's fastest win.
  bool stopsAtWin = true;
  /// A win in one, for the mover or the next player, is found even if it has passed.
  Deadline deadline;
};

/// `game` must be unfinished.
Tactics findTactics(const Game& game, const TacticSearch& search);

}  // namespace connect4
