#pragma once

#include <memory>

#include "connect4/cli/flags.hpp"
#include "connect4/cli/line_source.hpp"
#include "connect4/cli/narrator.hpp"
#include "connect4/cli/progress.hpp"
#include "connect4/cli/screen.hpp"
#include "connect4/play/table.hpp"

namespace connect4::cli {

/// The keyboard, the screen and the computer player, wired up for one sitting at any table.
class Session {
 public:
  Session(const Arguments& arguments, Screen& screen);

  bool isInteractive() const { return interactive_; }
  LineSource& input() { return *input_; }
  MoveSource& computer() { return computer_; }
  Progress& progress() { return progress_; }

  /// Plays until the person leaves, and however that comes, tells the game so far.
  /// Returns the exit status.
  int play(Table& table, LineSource& input, Narrator& narrator, std::string_view greeting = {});

 private:
  Screen& screen_;
  bool interactive_;
  bool strict_;
  Engine engine_;
  Progress progress_;
  ComputerMoveSource computer_;
  std::unique_ptr<LineSource> input_;
};

/// Plain `connect4`. Returns the exit status.
int playHere(const Arguments& arguments, Screen& screen);

}  // namespace connect4::cli
