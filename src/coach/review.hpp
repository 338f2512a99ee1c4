#pragma once

#include <optional>
#include <vector>

#include "connect4/engine/analysis.hpp"

namespace connect4::coach {

/// The first that fits applies.
enum class Mark {
  NONE,
  /// A win in one or two was there, and this move is slower.
  MISSED_WIN,
  /// It allows a loss in one or two that another move put off.
  MISSED_BLOCK,
  /// It changes the proven outcome.
  BLUNDER,
  /// An estimate fell sharply.
  DOUBTFUL,
};

/// `index` is that of the move in its game.
Mark markOf(const ReviewedMove& move, int index, int column, const Rules& rules);

/// A game with the engine's verdict on its last moves, which are usually all of them. Moves are
/// named by their index in the game.
class Review {
 public:
  Review(Game game, std::vector<ReviewedMove> moves)
      : game_(std::move(game)), moves_(std::move(moves)) {}

  const Game& game() const { return game_; }
  /// The first move that has a verdict.
  int first() const { return game_.moveCount() - static_cast<int>(moves_.size()); }
  const ReviewedMove& move(int index) const { return moves_.at(index - first()); }
  Mark mark(int index) const {
    return markOf(move(index), index, game_.moves()[index], game_.rules());
  }
  Game before(int index) const;

  int count(int seat, Mark wanted) const;
  /// The share of a seat's moves that have no mark. Empty if it has made none.
  std::optional<double> accuracy(int seat) const;
  /// The last move that changed the proven outcome or, if none did, the worst that has a mark.
  std::optional<int> turningPoint() const;

 private:
  Game game_;
  std::vector<ReviewedMove> moves_;
};

}  // namespace connect4::coach
