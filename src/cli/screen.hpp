#pragma once

#include <utility>

#include "cli/console.hpp"
#include "cli/view/board.hpp"
#include "play/lobby.hpp"

namespace connect4::cli {

class Lesson;

/// What a screen shows.
struct Subject {
  const Match* match;
  /// Null in a local game.
  const Lobby* lobby = nullptr;
  /// Null in a real game.
  const Lesson* lesson = nullptr;
};

inline BoardStyle boardStyleOf(const Console& console) {
  return {console.style().color, console.width()};
}

/// How the player sees a match: as a `Transcript`, or on a `LiveScreen`.
class Screen {
 public:
  explicit Screen(Subject subject) : subject_(subject) {}
  virtual ~Screen() = default;

  /// Turns to another subject, and returns the one before.
  Subject follow(Subject subject) { return std::exchange(subject_, subject); }

  /// `isHurried` says that more moves are waiting.
  virtual void show(const Change& change, bool isHurried) = 0;
  /// The answer to a command.
  virtual void tell(std::string_view text) = 0;
  /// An answer that speaks of a diagram.
  virtual void present(const Remark& remark) = 0;
  /// Puts these under the board that was last shown, in place of any others.
  virtual void showValues(const Values& values) = 0;
  /// A mistake, or news of the other players.
  virtual void notify(std::string_view text) = 0;

  /// Both as in `Console`.
  virtual Line readLine() = 0;
  virtual void wait(std::string_view task) = 0;

  /// Whatever is printed from now on comes after the game.
  virtual void close() {}

 protected:
  const Match& match() const { return *subject_.match; }
  const Game& game() const { return match().game(); }
  const Lobby* lobby() const { return subject_.lobby; }
  const Lesson* lesson() const { return subject_.lesson; }

 private:
  Subject subject_;
};

}  // namespace connect4::cli
