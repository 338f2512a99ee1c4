#pragma once

#include <optional>
#include <vector>

#include "connect4/engine/analysis.hpp"
#include "connect4/engine/score.hpp"

namespace connect4 {

/// What the searches have found out about each move of one position, put together so that a proof
/// overrules an estimate, and a closer proof a looser one.
class Findings {
 public:
  /// `game` must outlive it.
  explicit Findings(const Game& game);

  void add(int column, const Outcome& outcome);
  /// From the exact solver.
  void add(int column, Bounds score);
  /// No column without an exact outcome is decided as early as this move.
  void ruleOutUpTo(int lastMove) { quietUpTo_ = lastMove; }

  /// For a board that the solver holds.
  Bounds boundsOf(int column) const { return columns_[column].score; }
  const Outcome& outcomeOf(int column) const { return columns_[column].outcome; }
  /// Those that are not full, the best first, and among equals the most central.
  std::vector<int> ranking() const;
  /// Whether `column` is proven to be worse than `best`, or to be just as good.
  bool isSettledAgainst(int column, int best) const;
  /// Whether no other column can be better.
  bool isProvenBest(int best) const;
  Analysis analysis() const;

 private:
  struct Column {
    Outcome outcome;
    Bounds score;
  };

  bool isWorse(int column, int best) const;
  Outcome outcomeOfPosition() const;

  const Game& game_;
  bool hasScores_;
  std::vector<Column> columns_;
  int quietUpTo_ = 0;
};

}  // namespace connect4
