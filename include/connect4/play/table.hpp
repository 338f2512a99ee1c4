#pragma once

#include <optional>
#include <string>

#include "connect4/play/match.hpp"
#include "connect4/play/move_source.hpp"

namespace connect4 {

/// Runs the one turn loop, and knows who sits where and who must agree to what.
/// At this plain table all the people share a keyboard, so what one of them asks for is done.
class Table {
 public:
  /// `computer` plays every seat that has a level. It is null where that happens elsewhere.
  Table(Match& match, MoveSource* computer) : match_(match), computer_(computer) {}
  Table(const Table&) = delete;
  Table& operator=(const Table&) = delete;
  virtual ~Table() = default;

  Match& match() const { return match_; }

  /// Asks seat after seat for a move until one leaves. `person` is whoever is at this keyboard.
  void playTurns(MoveSource& person);

  // What the person may ask for. Each throws `Refusal`.
  virtual void request(Request change) { match_.grant(change); }
  virtual void answer(bool /*agrees*/) { throw Refusal("nobody has asked anything"); }
  virtual void load(Game game) { match_.load(std::move(game)); }
  virtual void checkAdviceAllowed() const {}

  /// What the table waits for, where it is not the person's move.
  virtual std::optional<std::string> waitingFor() const { return std::nullopt; }

 protected:
  virtual MoveSource& sourceToAsk(MoveSource& person);

 private:
  Match& match_;
  MoveSource* computer_;
};

}  // namespace connect4
