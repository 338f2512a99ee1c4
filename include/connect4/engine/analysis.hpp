#pragma once

#include <optional>
#include <vector>

#include "connect4/core/game.hpp"

namespace connect4 {

/// How a game ends, for the player who is to move.
struct Outcome {
  /// All but an `ESTIMATE` are proven against every legal reply. A `LOSS` is a win that one other
  /// player can force alone.
  enum class Kind { ESTIMATE, LOSS, DRAW, WIN };

  Kind kind = Kind::ESTIMATE;
  /// The player's expected share of the points. Only a proof makes it 0 or 1.
  double chance = 0;
  /// For a win or a loss, the number of the move by which the winner has won.
  int lastMove = 0;
  /// Whether best play ends just so, and no sooner.
  bool isExact = false;

  /// The outcome for the mover in `game`, if whoever makes move `lastMove` wins by then.
  static Outcome decidedBy(int lastMove, const Game& game, bool isExact);
  static Outcome draw(const Rules& rules) { return {Kind::DRAW, 1.0 / rules.players(), 0, true}; }

  /// The solver's score, where two play and the outcome is exact.
  std::optional<int> score(const Rules& rules) const;
  /// A win is better the sooner it comes, and a loss the later.
  bool isBetterThan(const Outcome& other) const;
  bool operator==(const Outcome&) const = default;
};

/// What is known of an unfinished game.
struct Analysis {
  Outcome position;
  /// After a move in each column. Empty for a full one.
  std::vector<std::optional<Outcome>> columns;

  std::vector<int> bestColumns() const;
};

/// A move that was played, for the player who made it.
struct ReviewedMove {
  Outcome before;
  Outcome after;
  std::vector<int> bestColumns;

  bool isExact() const { return before.isExact && after.isExact; }
  /// `WIN` or `DRAW`, if it is proven that the player had one and has it no more.
  std::optional<Outcome::Kind> thrownAway() const;
};

}  // namespace connect4
