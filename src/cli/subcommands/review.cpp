#include "cli/view/review.hpp"

#include <fmt/format.h>

#include <atomic>

#include "cli/exit_status.hpp"
#include "cli/options/game_setup.hpp"
#include "cli/report.hpp"
#include "cli/screen.hpp"
#include "cli/subcommands/subcommands.hpp"
#include "cli/view/advice_json.hpp"
#include "cli/view/phrases.hpp"

namespace connect4::cli {

int run(const ReviewOptions& options, Streams& streams) {
  if (!options.game.hasPosition()) {
    throw UsageError("review needs a game: give its moves, a file, - for stdin, or --continue");
  }
  const Start start = startFrom(options.game);
  if (start.match.madeUpMoves() > 0) {
    throw UsageError("a board has no history to review; give the moves, or try analyze");
  }
  const Game& game = start.match.game();
  Terminal terminal{streams, options.console};
  Computer computer{computerFrom(options.engine), terminal.poller()};

  std::atomic<int> done = 0;
  Background<Report> work = computer.start(game.rules(), [&](Engine& engine, const Limits& limits) {
    return reportOn(start.match, engine, limits, done);
  });
  try {
    while (!work.isDone()) {
      terminal.wait("Reviewing", fmt::format("{} of {} moves", done.load(), game.moveCount()));
    }
  } catch (const Interrupted&) {
    work.stop();
    terminal.printError(terminal.style().isTerminal ? "\n" : "");  // After the echoed ^C.
  }
  const auto [review, turningPoint] = work.take();

  terminal.print(options.console.json
                     ? reviewJson(review)
                     : reviewSummary(review, turningPoint, boardStyleOf(terminal)) + '\n' +
                           reviewTable(review));
  terminal.say(wrappedText(start.remark, terminal.width()));
  if (review.first() > 0) {
    terminal.warn(fmt::format("interrupted: only the last {} of {} moves were reviewed",
                              game.moveCount() - review.first(), game.moveCount()));
  }
  return kSuccess;
}

}  // namespace connect4::cli
