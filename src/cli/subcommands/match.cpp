#include <fmt/format.h>

#include "arena/arena.hpp"
#include "cli/exit_status.hpp"
#include "cli/options/game_setup.hpp"
#include "cli/storage/game_file.hpp"
#include "cli/storage/resume.hpp"
#include "cli/subcommands/subcommands.hpp"
#include "cli/view/standings.hpp"

namespace connect4::cli {
namespace {

// A bot that is broken for good would otherwise say so in every game.
constexpr int kForfeitsExplained = 3;

arena::Entrant entrantFrom(const std::string& name) try {
  return parseLevel(name);
} catch (const Refusal&) {
  return name;
}

arena::Settings settingsFrom(const MatchOptions& options) {
  const Computer::Options computer = computerFrom(options.engine);
  return {.rules = rulesFrom({options.board}),
          .entrants = {entrantFrom(options.entrants[0]), entrantFrom(options.entrants[1])},
          .games = options.games.value_or(arena::Settings{}.games),
          .jobs = options.jobs ? static_cast<unsigned>(*options.jobs) : usableCores(),
          .time = computer.time,
          .engine = computer.engine,
          .random = computer.random};
}

}  // namespace

int run(const MatchOptions& options, Streams& streams) {
  const arena::Settings settings = settingsFrom(options);
  std::optional<GameLog> record;
  if (options.record) {
    record.emplace(expandHome(*options.record));
  }
  Terminal terminal{streams, options.console};
  arena::Standings standings;
  const auto count = [&](const std::vector<arena::PlayedGame>& games) {
    for (const arena::PlayedGame& played : games) {
      standings.add(played);
      const int forfeits =
          standings.entrants.at(played.entrantIn(played.game.seatToMove())).forfeits;
      if (played.forfeit && forfeits <= kForfeitsExplained) {
        terminal.warn(
            fmt::format("game {} is forfeited: {}", played.number + 1, played.forfeit->what()));
      } else if (played.forfeit) {
        terminal.warn(fmt::format("game {} is forfeited: {} {}", played.number + 1,
                                  "AB"[played.entrantIn(played.game.seatToMove())],
                                  played.forfeit->cause));
      }
      if (record) {
        record->add(recordOf(played, options.entrants));
      }
    }
  };
  const auto report = [&] {
    terminal.print(options.console.json ? standingsJson(standings, options.entrants)
                                        : standingsText(standings, options.entrants,
                                                        shellQuoted(options.console.program)));
    streams.out.flush();
  };

  arena::Arena arena{settings, terminal.poller()};
  try {
    while (!arena.isDone()) {
      count(arena.takeGames());
      terminal.wait("Playing",
                    fmt::format("{} of {} games, A has {}", standings.games, settings.games,
                                describe(standings.entrants[0].total())));
    }
    count(arena.takeGames());
  } catch (const Interrupted&) {
    count(arena.takeGames(true));
    terminal.printError(
        fmt::format("Stopped after {} of {} games.\n", standings.games, settings.games));
  } catch (...) {
    if (standings.games > 0) {
      report();  // The games so far are not lost with the error.
    }
    throw;
  }
  report();
  return kSuccess;
}

}  // namespace connect4::cli
