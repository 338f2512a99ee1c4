#pragma once

#include <compare>
#include <optional>
#include <vector>

namespace connect4 {

/// Where a move leads, for the player who makes it.
struct Outcome {
  /// `WORSE` and `BETTER` occur only in estimates, where `DRAW` means evenly balanced.
  enum class Kind { LOSS, WORSE, DRAW, BETTER, WIN };

  Kind kind;
  /// Higher is better. In an exact analysis it is the solver's score.
  int value;
  /// The number of the game's last move, for a win or a loss.
  int lastMove = 0;

  auto operator<=>(const Outcome&) const = default;
};

/// The outcome of each column of an unfinished game.
struct Analysis {
  /// Empty for a full column.
  std::vector<std::optional<Outcome>> columns;
  bool isEstimate = false;

  Outcome best() const;
  std::vector<int> bestColumns() const;
  /// `WIN` or `DRAW` if the player had one and loses it by playing `column`.
  std::optional<Outcome::Kind> thrownAwayBy(int column) const;
};

}  // namespace connect4
