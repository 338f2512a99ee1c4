#include "cli/options/game_setup.hpp"
#include "cli/session.hpp"
#include "cli/subcommands/subcommands.hpp"

namespace connect4::cli {

int run(const PlayOptions& options, Streams& streams) {
  Match match = matchFrom(options.game);
  Terminal terminal{streams, options.console};
  Computer computer{computerFrom(options.engine, options.game.bots), terminal.poller()};
  Session session{.console = terminal,
                  .match = match,
                  .computer = &computer,
                  .isStrict = options.console.strict,
                  .launcher = {options.console.program, options.engine, options.game.bots}};
  return play(session);
}

}  // namespace connect4::cli
