#include <utility>

#include "cli/options/game_setup.hpp"
#include "cli/subcommands/position_input.hpp"
#include "cli/subcommands/subcommands.hpp"
#include "cli/view/phrases.hpp"

namespace connect4::cli {

int run(const ReplayOptions& given, Streams& streams) {
  ListOptions options = given;
  if (options.positions == std::vector<std::string>{"-"}) {
    options.positions.clear();
  }
  rulesFrom(options.game);
  Terminal terminal{streams, options.console};
  PositionInput input{options, terminal, streams.out};
  bool hasSeenBoard = false;
  while (const std::optional<PositionInput::Item> item = input.next()) {
    const std::optional<Reading>& reading = item->reading;
    if (!reading) {
      input.tell(input.refusalOf(*item));
      continue;
    }
    terminal.print(options.console.json ? toDocument(reading->game)
                                        : reading->word + ' ' + resultOf(reading->game));
    terminal.print("\n");
    // What holds for every board is said once.
    if (!reading->remark.empty() && !(reading->isBoard && std::exchange(hasSeenBoard, true))) {
      terminal.warn(input.placeOf(item->number) + ": " + reading->remark);
    }
  }
  return input.exitStatus();
}

}  // namespace connect4::cli
