#include "cli/view/review.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/exit_status.hpp"
#include "cli/options/game_setup.hpp"
#include "cli/subcommands/subcommands.hpp"
#include "cli/view/phrases.hpp"

namespace connect4::cli {

int run(const ReviewOptions& options, Streams& streams) {
  if (!options.game.moves && !options.game.load) {
    throw UsageError("review needs a game: give --moves LIST or --load FILE");
  }
  const Game played = matchFrom(options.game).game();
  Terminal terminal{streams, options.console};
  Computer computer{computerFrom(options.engine), terminal.poller()};
  const bool isJson = options.console.json;
  const int width = terminal.width() > 0 ? terminal.width() : kReviewTableWidth;
  terminal.print(isJson ? "" : reviewHeader(width));

  std::vector<std::string> objects;
  std::vector<ChartPoint> points;
  Game game{played.rules(), played.players()};
  for (const int column : played.moves()) {
    const Analysis analysis =
        terminal.await(computer.startAnalysis(game), "Reviewing",
                       fmt::format("move {} of {}", game.moveCount() + 1, played.moveCount()));
    const Turn turn{game, analysis, column};
    isJson ? objects.push_back(toJsonText(turn)) : terminal.print(toText(turn, width));
    points.push_back(toPoint(turn));
    game.playMove(column);
  }

  if (isJson) {
    terminal.print(fmt::format("{{\"moves\":[{}]}}\n", fmt::join(objects, ",")));
    return kSuccess;
  }
  terminal.print(resultOf(game) + '\n');
  if (game.rules().players() == 2) {  // Among more, one line cannot show who leads.
    terminal.print(
        renderChart(points, sideOf(game.players()[0]), sideOf(game.players()[1]), width));
  }
  return kSuccess;
}

}  // namespace connect4::cli
