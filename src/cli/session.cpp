#include "connect4/cli/session.hpp"

#include <unistd.h>

#include "connect4/cli/exit_status.hpp"
#include "connect4/cli/line_editor.hpp"
#include "connect4/cli/local_move_source.hpp"
#include "connect4/cli/resume.hpp"
#include "connect4/cli/settings.hpp"
#include "connect4/cli/signals.hpp"
#include "connect4/cli/stream_reader.hpp"

namespace connect4::cli {

Session::Session(const Arguments& arguments, Screen& screen)
    : screen_(screen),
      interactive_(isatty(STDIN_FILENO) == 1),
      strict_(arguments.strict),
      engine_(engineOptionsFrom(arguments)),
      progress_(screen),
      computer_(engine_, randomFrom(arguments), progress_),
      input_(interactive_ && screen.canRedraw()
                 ? makeLineEditor(screen)
                 : std::make_unique<StreamReader>(STDIN_FILENO, screen)) {}

int Session::play(Table& table, LineSource& input, Narrator& narrator, std::string_view greeting) {
  Commands commands{table, engine_, screen_};
  LocalMoveSource person{input, commands, screen_, {interactive_, strict_}};
  table.match().addListener(narrator);

  int status = kFailure;
  try {
    // A person reads what is under the board. A program may not read the board until it is greeted.
    screen_.aside(screen_.isTerminal() ? "" : greeting);
    narrator.onStart(table.match());
    screen_.aside(screen_.isTerminal() ? greeting : "");
    table.playTurns(person);
    status = person.hasFailed() ? kFailure : kSuccess;
  } catch (const Interrupted&) {
    // The signal sets the status.
  } catch (const OutputError&) {
    throw;
  } catch (const InputError& error) {
    screen_.warn(error.what());
  } catch (const std::exception& error) {
    screen_.warn(causeOf(error));
    narrator.onBreakdown(table.match());
  }
  narrator.onLeave(table.match());
  screen_.flush();
  return status;
}

int playHere(const Arguments& arguments, Screen& screen) {
  Session session{arguments, screen};
  Match match{gameFrom(arguments)};
  Table table{match, &session.computer()};
  Narrator narrator{screen, [&] { return Narrator::Launcher{shellQuoted(arguments.program)}; }};
  return session.play(table, session.input(), narrator);
}

}  // namespace connect4::cli
