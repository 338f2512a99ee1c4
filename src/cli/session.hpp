#pragma once

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/screen.hpp"
#include "cli/storage/resume.hpp"
#include "connect4/core/position_reader.hpp"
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
  /// A guest's only advises: the host plays the computer's seats.
  Computer* computer = nullptr;
  /// Null in a local game.
  Peers* peers = nullptr;
  Role role = LOCAL;
  bool isStrict = false;
  Launcher launcher;
  /// For `load`, which takes the rules and the discs from the current game.
  Conventions conventions = Conventions();
  /// What a host or a guest is told first: how others join, or how to come back.
  std::string greeting;
  /// Null unless a person is playing.
  Keeper* keeper = nullptr;
  /// Null in a real game.
  Lesson* lesson = nullptr;
  /// That of the running REPL.
  Screen* screen = nullptr;
  /// Set by `analyze on`.
  bool keepsValues = false;
  long long linesRead = 0;
  int refusals = 0;

  Subject subject() const;
};

/// Runs the REPL and then, however that ended, tells the game so far. Returns the exit status.
int play(Session& session, Screen& screen);

/// Runs the REPL on another session, with the screen and the input of `table`, until it is left.
void runAside(Session& aside, Session& table);

/// Says how to resume a game that `new` or `load` has replaced, if it was unfinished.
void offerToResume(const Session& session, const Game& replaced);

}  // namespace connect4::cli
