#include <utility>

#include "cli/options/game_setup.hpp"
#include "cli/subcommands/position_input.hpp"
#include "cli/subcommands/subcommands.hpp"
#include "cli/view/phrases.hpp"

namespace connect4::cli {

int run(const ReplayOptions& options, Streams& streams) {
  ListOptions list = options;
  if (list.positions == std::vector<std::string>{"-"}) {
    list.positions.clear();
  }
  rulesFrom(options.game);  // Wrong flags are one error, not one for each line.
  Terminal terminal{streams, options.console};
  PositionInput input{list, terminal, streams.out};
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
