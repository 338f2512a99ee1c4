#pragma once

#include <algorithm>
#include <memory>
#include <string>
#include <vector>

#include "connect4/core/game.hpp"
#include "connect4/core/tally.hpp"

namespace connect4 {

/// A change to a game that all who play must want.
enum class Request { UNDO, REDO, REMATCH };

/// What has just happened to a match.
struct Change {
  enum class Kind { START, MOVE, UNDO, REDO, REMATCH, LOAD, PLAYERS };

  Kind kind;
  /// How many moves were undone or redone.
  int moves = 0;
  /// The game that a rematch or a load has replaced.
  std::shared_ptr<const Game> replaced;
  /// Whether the move was meant to be the best, and was not proven so.
  bool isEstimate = false;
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
  static Match loaded(Game game, std::optional<Tally> tally = {});

  const Game& game() const { return game_; }
  const Tally& tally() const { return tally_; }
  /// The tally with the current game, if that is over.
  Tally standing() const;

  /// How many of the first moves were never played: they only lead to a board that was given.
  int madeUpMoves() const { return madeUpMoves_; }
  /// Says so of all the moves there are.
  void disownMoves() { madeUpMoves_ = game_.moveCount(); }

  Change playMove(int column) {
    game_.checkInProgress();
    game_.playMove(column);
    return {Change::Kind::MOVE};
  }

  /// Takes back the last move of a human, and the computer's moves since, up to so many times.
  Change undo(int times = 1);
  /// Plays undone moves again, up to a human's turn, up to so many times.
  Change redo(int times = 1);
  /// Undoes or redoes until so many moves are played.
  Change goTo(int moves);
  /// Counts the result and starts again, with the seats rotated.
  Change rematch();
  Change grant(Request request);
  /// The tally and the bots go on only if the new game has the same players. Where no tally goes
  /// on, the saved one is taken.
  Change load(Game game, std::optional<Tally> saved = {});
  /// Changes who plays, and keeps the rest.
  Change setPlayers(std::vector<Player> players);
  /// A new name forgets the moves that could be redone.
  void rename(int seat, const std::string& name);

 private:
  void countResult();
  Change replaceGame(Change::Kind kind, Game game);

  Game game_;
  Tally tally_;
  int madeUpMoves_ = 0;
};

}  // namespace connect4
