#include "cli/line_up.hpp"

#include <fmt/format.h>

#include "cli/parser.hpp"
#include "connect4/core/text.hpp"

namespace connect4::cli {

std::vector<Player> withNames(std::vector<Player> players, std::string_view list) {
  const std::vector<std::string> names = splitList(list);
  if (trimmed(list).empty() || names.size() > players.size()) {
    throw Refusal(
        fmt::format("it needs up to {} names with commas between, such as Ann,Bo", players.size()));
  }
  for (std::size_t seat = 0; seat < names.size(); ++seat) {
    players[seat].name = names[seat].empty() ? players[seat].name : names[seat];
  }
  return players;
}

std::vector<Player> withComputer(std::vector<Player> players, std::string_view choice) {
  choice = takeUntil('#', choice);
  if (trimmed(choice).empty()) {
    throw Refusal("it needs a level: easy, medium, hard or perfect; or off");
  }
  std::optional<int> number;
  if (choice.find('=') != std::string_view::npos) {
    number = parseDecimal(trimmed(takeUntil('=', choice))).value_or(0);
    if (*number < 1 || *number > std::ssize(players)) {
      throw Refusal(fmt::format("the seats go from 1 to {}", players.size()));
    }
  }
  if (asciiLowercase(trimmed(choice)) == "off") {
    for (Player& player : number ? std::span{players}.subspan(*number - 1, 1) : players) {
      player.computer.reset();
    }
    return players;
  }
  const auto first =
      std::ranges::find_if(players, [](const Player& each) { return each.computer.has_value(); });
  Player& usual = first != players.end() ? *first : players[1];
  Player& player = number ? players[*number - 1] : usual;
  player.computer = parseLevel(trimmed(choice));
  player.bot.reset();
  return players;
}

}  // namespace connect4::cli
