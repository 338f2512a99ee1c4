#include "cli/options/game_setup.hpp"
#include "cli/sitting.hpp"
#include "cli/subcommands/subcommands.hpp"

namespace connect4::cli {

int run(const PlayOptions& options, Streams& streams) {
  auto [match, kept, remark] = startFrom(options.game);
  Terminal terminal{streams, options.console};
  terminal.printError(remark);
  Computer computer{computerFrom(options.engine, options.game.bots), terminal.poller()};
  Session session{.console = terminal,
                  .match = match,
                  .computer = &computer,
                  .isStrict = options.console.strict,
                  .launcher = {options.console.program, options.engine, options.game.bots},
                  .conventions = conventionsFrom(options.game)};
  return playOn(terminal, session, std::move(kept));
}

}  // namespace connect4::cli
