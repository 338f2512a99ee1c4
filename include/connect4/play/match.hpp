#pragma once

#include <string>
#include <vector>

#include "connect4/core/game.hpp"

namespace connect4 {

/// The results of the games before the current one.
struct Tally {
  /// By the seat that each player has now.
  std::vector<int> wins;
  int draws = 0;
};

/// A change to a game that all who play must want.
enum class Request { UNDO, REDO, REMATCH };

class Match;

/// Told of each change to a match, after it is made.
class MatchListener {
 public:
  virtual ~MatchListener() = default;

  virtual void onMove(const Match& match) = 0;
  /// `steps` is negative for an undo and positive for a redo.
  virtual void onStep(const Match& match, int steps) = 0;
  virtual void onRematch(const Match& match, const Game& previous) = 0;
  virtual void onLoad(const Match& /*match*/, const Game& /*previous*/) {}
  virtual void onCatchUp(const Match& /*match*/) {}
};

/// A series of games. Every change to the current game goes through here, so listeners miss none.
/// A change that cannot be made throws `Refusal`.
class Match {
 public:
  explicit Match(Game game);

  const Game& game() const { return game_; }
  const Tally& tally() const { return tally_; }

  /// The listener must outlive every later change.
  void addListener(MatchListener& listener) { listeners_.push_back(&listener); }

  void playMove(int column) {
    game_.checkInProgress();
    game_.playMove(column);
    for (MatchListener* listener : listeners_) {
      listener->onMove(*this);
    }
  }

  /// Takes back the last move of a human, and the computer's moves since.
  void undo();
  /// Plays undone moves again, up to a human's turn.
  void redo();
  /// Counts the result and starts again, with each player one seat earlier.
  void rematch();
  void grant(Request change);
  /// The tally goes on only if the new game has the same players.
  void load(Game game);
  /// Takes over the state of the same match as it is kept elsewhere.
  void catchUp(Game game, Tally tally);
  /// A new name forgets the moves that could be redone.
  void rename(int seat, const std::string& name);

 private:
  void countResult();

  Game game_;
  Tally tally_;
  bool counts_ = true;  // Not for a game that was over when it was loaded.
  std::vector<MatchListener*> listeners_;
};

}  // namespace connect4
