#pragma once

#include "connect4/play/match.hpp"
#include "connect4/play/move_source.hpp"

namespace connect4 {

/// Knows who sits where, and runs the one turn loop.
class Table {
 public:
  explicit Table(Match& match) : match_(match) {}

  Match& match() const { return match_; }

  /// Asks seat after seat for a move until one leaves. `person` is whoever is at this keyboard.
  void playTurns(MoveSource& person);

 private:
  Match& match_;
};

}  // namespace connect4
