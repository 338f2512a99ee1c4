#include "cli/view/review.hpp"

#include <fmt/format.h>

#include <atomic>

#include "cli/exit_status.hpp"
#include "cli/options/game_setup.hpp"
#include "cli/subcommands/subcommands.hpp"

namespace connect4::cli {

int run(const ReviewOptions& options, Streams& streams) {
  if (!options.game.moves && !options.game.load && !options.game.continues) {
    throw UsageError("review needs a game: give --moves LIST or --load FILE");
  }
  const Game game = startFrom(options.game).match.game();
  Terminal terminal{streams, options.console};
  Computer computer{computerFrom(options.engine), terminal.poller()};

  std::atomic<int> done = 0;
  Background<std::vector<ReviewedMove>> review = computer.startReview(game, done);
  try {
    while (!review.isDone()) {
      terminal.wait("Reviewing", fmt::format("{} of {} moves", done.load(), game.moveCount()));
    }
  } catch (const Interrupted&) {
    review.stop();
    terminal.printError(terminal.style().isTerminal ? "\n" : "");  // After the echoed ^C.
  }
  const std::vector<ReviewedMove> moves = review.take();

  const int width = terminal.width() > 0 ? terminal.width() : kReviewTableWidth;
  terminal.print(options.console.json ? reviewJson(game, moves) : reviewText(game, moves, width));
  if (std::ssize(moves) < game.moveCount()) {
    terminal.warn(fmt::format("interrupted: only the last {} of {} moves were reviewed",
                              moves.size(), game.moveCount()));
  }
  return kSuccess;
}

}  // namespace connect4::cli
