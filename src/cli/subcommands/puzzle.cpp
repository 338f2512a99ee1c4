#include "cli/consult.hpp"
#include "cli/lessons/puzzle_lesson.hpp"
#include "cli/options/game_setup.hpp"
#include "cli/report.hpp"
#include "cli/sitting.hpp"
#include "cli/subcommands/subcommands.hpp"
#include "cli/view/advice_json.hpp"
#include "connect4/core/move_list.hpp"

namespace connect4::cli {
namespace {

/// The game to take puzzles from, or else an empty board.
Match matchFrom(const PuzzleOptions& options) {
  const Match match = startFrom(options.game).match;
  if (match.madeUpMoves() > 0) {
    throw UsageError("a board has no history, and so no missed wins; give the moves");
  }
  try {
    Engine::checkSolvable(match.game().rules());
  } catch (const Unsolvable& error) {
    throw UsageError(fmt::format("puzzles need proofs, and {}", error.what()));
  }
  return Match{withOnlyHumans(match.game())};
}

/// Without `--depth` they grow deeper, and then start again.
void printPuzzles(Session& session, PuzzleSource& source) {
  for (int level = 1; !source.isSpent(); level = level % coach::kDeepestPuzzle + 1) {
    const coach::Puzzle puzzle = source.next(session, level);
    const auto solve = [&](Engine& engine, const Limits& limits) {
      return coach::solutionOf(engine, puzzle, {std::nullopt, limits.stop});
    };
    session.console.print(puzzleJson(puzzle, consult(session, "Solving", solve)));
  }
}

}  // namespace

int run(const PuzzleOptions& options, Streams& streams) {
  Match match = matchFrom(options);
  Terminal terminal{streams, options.console, PUZZLE};
  const Computer::Options settings = computerFrom(options.engine);
  Computer computer{settings, terminal.poller()};
  Session session{.console = terminal,
                  .match = match,
                  .computer = &computer,
                  .role = PUZZLE,
                  .isStrict = options.console.strict};

  const bool printsOne = options.console.json && !options.game.hasPosition();
  PuzzleSource source{{match.game().rules(), settings.random},
                      options.depth,
                      printsOne ? options.count.value_or(1) : options.count,
                      settings.time.perMove};
  if (options.game.hasPosition()) {
    source.use(coach::missedWins(reportOn(session).review));
    if (source.isSpent()) {
      terminal.say(options.depth
                       ? fmt::format("No win in {} was missed in that game.\n", *options.depth)
                       : fmt::format("No win in {} moves or fewer was missed in that game.\n",
                                     coach::kDeepestPuzzle));
      return kSuccess;
    }
  }
  if (options.console.json) {
    printPuzzles(session, source);
    return kSuccess;
  }
  PuzzleLesson lesson{session, source, terminal.style().isInteractive};
  session.lesson = &lesson;
  const int status = playOn(terminal, session, nullptr);
  terminal.print(lesson.summary());
  return status;
}

}  // namespace connect4::cli
