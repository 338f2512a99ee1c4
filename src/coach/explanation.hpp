#pragma once

#include "coach/reason.hpp"
#include "connect4/engine/engine.hpp"

// The engine's verdicts, with their lines and reasons. Each function keeps to its limits in all.
namespace connect4::coach {

struct Explanation {
  /// For the player who makes the move.
  Outcome outcome;
  /// The move, and then best play for as long as that is proven.
  std::vector<int> line;
  Reason reason;

  int column() const { return line.front(); }
};

/// For two players.
Explanation explain(Engine& engine, const Game& game, int column, const Limits& limits);

/// What to play.
struct Advice {
  Analysis analysis;
  Explanation best;
};

Advice advise(Engine& engine, const Game& game, bool isForEveryColumn, const Limits& limits);

/// A move beside the best one.
struct Critique {
  ReviewedMove move;
  Explanation played;
  /// Empty if none is better.
  std::optional<Explanation> better;

  /// The one of the two that says more of the difference.
  const Explanation& mostTelling() const;
};

/// `game` is the position before the move. It is analysed unless `known` says how the move stands.
Critique criticise(Engine& engine, const Game& game, int column, std::optional<ReviewedMove> known,
                   const Limits& limits);

}  // namespace connect4::coach
