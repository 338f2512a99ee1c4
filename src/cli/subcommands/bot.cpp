#include <fmt/format.h>
#include <unistd.h>

#include "bots/protocol.hpp"
#include "cli/exit_status.hpp"
#include "cli/options/game_setup.hpp"
#include "cli/subcommands/subcommands.hpp"
#include "connect4/core/text.hpp"

namespace connect4::cli {

int run(const BotOptions& options, Streams& streams) {
  const Rules usual = rulesFrom({options.board});
  Computer::Options computer = computerFrom(options.engine);
  Engine engine{computer.engine};
  if (isatty(STDIN_FILENO) == 1) {
    streams.err.tryToPrint(
        "Waiting for positions, one a line, such as {\"board\": [0, 0, ...]}. Ctrl-D ends.\n");
  }
  // There is nothing to tell at the end, so a signal needs no handling, and a search no thread.
  StreamReader input{STDIN_FILENO};
  Poller poller;
  int status = kSuccess;
  for (long long number = 1;; ++number) {
    while (!input.hasLine()) {
      poller.wait(STDIN_FILENO);
      input.readMore();
    }
    const Line line = input.takeLine();
    if (line.kind == Line::Kind::END) {
      return status;
    }
    if (trimmed(line.text).empty()) {
      continue;
    }
    try {
      const Clock::time_point start = Clock::now();
      const bots::Question question = bots::readQuestion(line.text, usual);
      const Limits limits{question.timeout.value_or(computer.time.perMove) -
                          (Clock::now() - start)};
      const Choice choice =
          engine.chooseMove(question.game, options.level, computer.random, limits);
      streams.out.print(fmt::format("{}\n", choice.column));
    } catch (const Refusal& refusal) {
      streams.err.tryToPrint(fmt::format("connect4: line {}: {}\n", number, refusal.what()));
      streams.out.print("?\n");  // Whoever asked is waiting for a line.
      status = kFailure;
    }
    streams.out.flush();
  }
}

}  // namespace connect4::cli
