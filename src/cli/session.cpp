#include "connect4/cli/session.hpp"

#include <unistd.h>

#include "connect4/cli/exit_status.hpp"
#include "connect4/cli/line_editor.hpp"
#include "connect4/cli/local_move_source.hpp"
#include "connect4/cli/narrator.hpp"
#include "connect4/cli/progress.hpp"
#include "connect4/cli/resume.hpp"
#include "connect4/cli/settings.hpp"
#include "connect4/cli/signals.hpp"
#include "connect4/cli/stream_reader.hpp"

namespace connect4::cli {

int playHere(const Arguments& arguments, Screen& screen) {
  Engine engine{engineOptionsFrom(arguments)};
  Progress progress{screen};
  ComputerMoveSource computer{engine, randomFrom(arguments), progress};
  Match match{gameFrom(arguments)};
  Table table{match, computer};
  Narrator narrator{screen, shellQuoted(arguments.program)};
  match.addListener(narrator);

  const bool interactive = isatty(STDIN_FILENO) == 1;
  const std::unique_ptr<LineSource> input =
      interactive && screen.canRedraw() ? makeLineEditor(screen)
                                        : std::make_unique<StreamReader>(STDIN_FILENO, screen);
  Commands commands{table, engine, screen};
  LocalMoveSource person{*input, commands, screen, {interactive, arguments.strict}};

  // However the loop ends, the game so far is told.
  int status = kFailure;
  try {
    narrator.onStart(match);
    table.playTurns(person);
    status = person.hasFailed() ? kFailure : kSuccess;
  } catch (const InputError& error) {
    screen.warn(error.what());
  } catch (const Interrupted&) {
    // The signal sets the status.
  }
  narrator.onLeave(match);
  return status;
}

}  // namespace connect4::cli
