#pragma once

#include <algorithm>
#include <memory>
#include <string>
#include <vector>

#include "connect4/core/game.hpp"

namespace connect4 {

/// The results of the games before the current one.
struct Tally {
  /// By the seat that each player has now.
  std::vector<int> wins;
  int draws = 0;
  /// False while the current game is one that was over when it was loaded.
  bool countsCurrentGame = true;
};

/// A change to a game that all who play must want.
enum class Request { UNDO, REDO, REMATCH };

/// What has just happened to a match.
struct Change {
  enum class Kind { START, MOVE, UNDO, REDO, REMATCH, LOAD };

  Kind kind;
  /// How many moves were undone or redone.
  int moves = 0;
  /// The game that a rematch or a load has replaced.
  std::shared_ptr<const Game> replaced;
};

/// How a rematch moves the players: each goes one seat up, and the first to the last seat.
template <class T>
void rotateSeats(std::vector<T>& bySeat) {
  std::ranges::rotate(bySeat, bySeat.begin() + 1);
}

/// A series of games. A change that cannot be made throws `Refusal`.
class Match {
 public:
  explicit Match(Game game, Tally tally = {});
  /// Starts from a saved game, which counts in the tally as it would after `load`.
  static Match loaded(Game game);

  const Game& game() const { return game_; }
  const Tally& tally() const { return tally_; }

  Change playMove(int column) {
    game_.checkInProgress();
    game_.playMove(column);
    return {Change::Kind::MOVE};
  }

  /// Takes back the last move of a human, and the computer's moves since.
  Change undo();
  /// Plays undone moves again, up to a human's turn.
  Change redo();
  /// Counts the result and starts again, with the seats rotated.
  Change rematch();
  Change grant(Request request);
  /// The tally and the bots go on only if the new game has the same players.
  Change load(Game game);
  /// A new name forgets the moves that could be redone.
  void rename(int seat, const std::string& name);

 private:
  void countResult();
  Change replaceGame(Change::Kind kind, Game game);

  Game game_;
  Tally tally_;
};

}  // namespace connect4
