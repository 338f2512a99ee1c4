#include <unistd.h>

#include "cli/advice_commands.hpp"
#include "cli/exit_status.hpp"
#include "cli/options/game_setup.hpp"
#include "cli/session.hpp"
#include "cli/subcommands/subcommands.hpp"
#include "cli/view/advice.hpp"
#include "cli/view/advice_json.hpp"
#include "cli/view/phrases.hpp"

namespace connect4::cli {

int run(const AnalyzeOptions& options, Streams& streams) {
  GameOptions position = options.game;
  // Like any filter it reads what is piped in. Nothing at all is the empty board.
  if (!position.hasPosition() && isatty(STDIN_FILENO) != 1 && !isStdinEmpty()) {
    position.operand.emplace(1, '-');
  }
  auto [match, kept, remark] = startFrom(position);
  const Game& game = match.game();
  if (game.isOver()) {
    throw Refusal("the game is over, so there is no move to find. " + resultOf(game));
  }
  Terminal terminal{streams, options.console};
  Computer computer{computerFrom(options.engine), terminal.poller()};
  Session session{.console = terminal, .match = match, .computer = &computer};

  const coach::Advice found = advice(session, true);
  terminal.say(wrappedText(remark, terminal.width()));
  terminal.print(options.console.json
                     ? analysisJson(found, game)
                     : renderRemark(analysisOf(found, game), boardStyleOf(terminal)));
  return kSuccess;
}

}  // namespace connect4::cli
