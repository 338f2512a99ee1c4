#include "connect4/cli/phrases.hpp"

#include <fmt/format.h>

namespace connect4::cli {

std::string counted(long long count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string sideOf(const Player& player) {
  const std::optional<std::string_view> color = nameOf(player.color);
  return color && player.disc == color->substr(0, 1) ? std::string(*color) : player.disc;
}

std::string labelOf(const Player& player) {
  return fmt::format("{} ({})", player.name, sideOf(player));
}

std::string resultOf(const Game& game) {
  if (const std::optional<Color> winner = game.state().winner()) {
    return labelOf(game.player(*winner)) + " wins!";
  }
  return game.isOver() ? "The board is full: a draw."
                       : fmt::format("Unfinished after {}.", counted(game.moveCount(), "move"));
}

std::string tallyOf(const Match& match) {
  std::string text = "Tally:\n";
  for (const Player& player : match.game().players()) {
    text += fmt::format("  {}: {}\n", player.name,
                        counted(match.tally().wins[seatOf(player.color)], "win"));
  }
  return text + fmt::format("  {}\n", counted(match.tally().draws, "draw"));
}

}  // namespace connect4::cli
