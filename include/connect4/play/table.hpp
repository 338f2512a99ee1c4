#pragma once

#include "connect4/play/match.hpp"
#include "connect4/play/move_source.hpp"

namespace connect4 {

/// Knows who sits where, and runs the one turn loop.
class Table {
 public:
  Table(Match& match, MoveSource& computer) : match_(match), computer_(computer) {}

  Match& match() const { return match_; }

  /// Asks seat after seat for a move until one leaves. `person` is whoever is at this keyboard.
  void playTurns(MoveSource& person);

 private:
  MoveSource& sourceToAsk(MoveSource& person);

  Match& match_;
  MoveSource& computer_;
};

}  // namespace connect4
