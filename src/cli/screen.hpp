#pragma once

#include "cli/console.hpp"
#include "play/match.hpp"

namespace connect4::cli {

/// How the player sees a match: as a `Transcript`, or on a `LiveScreen`.
class Screen {
 public:
  virtual ~Screen() = default;

  /// `isHurried` says that more moves are waiting.
  virtual void show(const Change& change, bool isHurried) = 0;
  /// The answer to a command.
  virtual void tell(std::string_view text) = 0;
  /// A mistake, or news of the other players.
  virtual void notify(std::string_view text) = 0;

  /// Both as in `Console`.
  virtual Line readLine() = 0;
  virtual void wait(std::string_view task) = 0;

  /// Whatever is printed from now on comes after the game.
  virtual void close() {}
};

}  // namespace connect4::cli
