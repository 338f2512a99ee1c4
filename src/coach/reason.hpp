#pragma once

#include <span>
#include <vector>

#include "connect4/core/game.hpp"

namespace connect4::coach {

/// Why a line of play ends as it does, in terms that can be checked on the board.
struct Reason {
  enum class Kind {
    /// `cells` are the line of discs that wins in the end, if one does.
    NONE,
    /// For these four, `cells` are the line of discs that is made, or would have been.
    WINS_NOW,
    BLOCKS,
    IGNORES_THREAT,
    LETS_WIN_ON_TOP,
    /// For the rest they are the winner's threats.
    TWO_THREATS,
    STACKED_THREATS,
    /// The loser has no safe move left, and must play under a threat.
    ZUGZWANG,
  };

  Kind kind = Kind::NONE;
  /// Whose line or threats `cells` are.
  Color owner{};
  std::vector<Cell> cells;
  /// How many moves of the line lead up to it. With none, it is on the board already.
  int moves = 0;
  /// Whether the threats come at the end of a run, in which the loser has no choice.
  bool isForcedRun = false;
  /// Whether the first move also stops a line of the next player's.
  bool startsWithBlock = false;
};

/// `line` starts with the move to explain, and goes on with best play for as long as that is
/// proven.
Reason reasonFor(const Game& game, std::span<const int> line);

}  // namespace connect4::coach
