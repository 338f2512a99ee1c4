#pragma once

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/screen.hpp"
#include "cli/storage/resume.hpp"
#include "play/match.hpp"

namespace connect4 {
class Computer;
class Lobby;
class Peers;
}  // namespace connect4

namespace connect4::cli {

class Keeper;

/// What one sitting is made of. The REPL and its commands work on it.
struct Session {
  Console& console;
  Match& match;
  /// Null for a guest: the host plays the computer's seats.
  Computer* computer = nullptr;
  /// Null in a local game.
  Peers* peers = nullptr;
  Role role = LOCAL;
  bool isStrict = false;
  Launcher launcher;
  /// What a host or a guest is told first: how others join, or how to come back.
  std::string greeting;
  /// Null unless a person is playing.
  Keeper* keeper = nullptr;
  /// That of the running REPL.
  Screen* screen = nullptr;
};

/// Runs the REPL and then, however that ended, tells the game so far. Returns the exit status.
int play(Session& session, Screen& screen);

/// Says how to resume a game that `new` or `load` has replaced, if it was unfinished.
void offerToResume(const Session& session, const Game& replaced);

}  // namespace connect4::cli
