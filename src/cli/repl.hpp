#pragma once

#include "cli/parser.hpp"
#include "cli/session.hpp"
#include "play/seats.hpp"

namespace connect4::cli {

/// The loop of every game, local or shared: read, parse, apply, draw.
class Repl {
 public:
  static constexpr int kMaxPipedRefusals = 100;

  Repl(Session& session, Screen& screen);

  /// Until the player leaves. Throws `InputError` when the input is not to be read any further.
  void run();
  void draw(const Change& change);

 private:
  const Game& game() const { return session_.match.game(); }

  bool showNews();
  void play(Choice choice);
  void keep() const;
  bool read();
  bool readWord();
  bool wantsInput() const;
  void apply(const Instruction& instruction);
  void answer(const Reply& reply);
  bool showLesson();
  void proposeMove(int column);
  void refuse(std::string cause);

  Session& session_;
  Console& console_;
  Screen& screen_;
  const Lobby* lobby_;  // Null in a local game.
  Seats seats_;
  Word word_;
  std::string commandWord_;
  bool isWordPending_ = false;  // It has been read, and waits for its turn.
  bool hasLeft_ = false;
};

}  // namespace connect4::cli
