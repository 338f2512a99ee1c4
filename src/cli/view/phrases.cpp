#include "cli/view/phrases.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "connect4/core/text.hpp"
#include "connect4/core/words.hpp"

namespace connect4::cli {
namespace {

std::string tallyTable(const Match& match, Voice voice) {
  std::string text = "Tally:\n";
  for (const Player& player : match.game().players()) {
    text += fmt::format("  {}: {}\n", nameOf(player, voice),
                        counted(match.tally().wins[seatOf(player.color)], "win"));
  }
  return text + fmt::format("  {}\n", counted(match.tally().draws, "draw"));
}

std::string lastMoverOf(const Game& game, Voice voice) {
  return labelOf(game.playerOfMove(game.moveCount() - 1), voice);
}

std::string lineUpOf(const Game& game, Voice voice) {
  std::vector<std::string> labels;
  for (const Player& player : game.players()) {
    const bool showsLevel = player.computer && nameOf(player, voice) == player.name;
    labels.push_back(labelOf(player, voice) +
                     (showsLevel ? fmt::format(" at level {}", nameOf(*player.computer)) : ""));
  }
  return fmt::format("Now playing: {}.", fmt::join(labels, ", "));
}

}  // namespace

std::string counted(long long count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string sideOf(const Player& player) {
  const std::optional<std::string_view> color = nameOf(player.color);
  return color && player.disc == color->substr(0, 1) ? std::string(*color) : player.disc;
}

std::string fitted(std::string_view text, int width) {
  return displayWidth(text) <= width ? std::string(text)
                                     : std::string(prefixWithin(text, width - 3)) + "...";
}

std::vector<std::string> wrapped(std::string_view text, int width) {
  std::vector<std::string> lines;
  while (!text.empty()) {
    std::string_view rest = takeUntil('\n', text);
    do {
      std::string_view line = prefixWithin(rest, std::max(width, 2));
      if (const std::size_t space = rest.rfind(' ', line.size());
          line.size() < rest.size() && space != std::string_view::npos && space > 0) {
        line = rest.substr(0, space);
      }
      lines.emplace_back(line);
      rest.remove_prefix(line.size() + (rest.substr(line.size()).starts_with(' ') ? 1 : 0));
    } while (!rest.empty());
  }
  return lines;
}

std::string wrappedText(std::string_view text, int width) {
  if (width == 0 || text.empty()) {
    return std::string(text);
  }
  return fmt::format("{}\n", fmt::join(wrapped(text, width), "\n"));
}

std::string nameOf(const Player& player, Voice voice) {
  // After a rematch the number is that of another seat.
  const bool isUnnamed = player.name.starts_with("Player ") && parseDecimal(player.name.substr(7));
  if (!voice.callsByLevel || !player.computer || !isUnnamed) {
    return fitted(player.name, voice.nameWidth);
  }
  const std::string_view level = nameOf(*player.computer);
  return fitted(fmt::format("{:c}{} computer", level.front() - 'a' + 'A', level.substr(1)),
                voice.nameWidth);
}

std::string labelOf(const Player& player, Voice voice) {
  return fmt::format("{} ({})", nameOf(player, voice), sideOf(player));
}

std::string resultOf(const Game& game, Voice voice) {
  if (const std::optional<Color> winner = game.state().winner()) {
    return labelOf(game.player(*winner), voice) + " wins!";
  }
  return game.isOver() ? "The board is full: a draw."
                       : fmt::format("Unfinished after {}.", counted(game.moveCount(), "move"));
}

std::string tallyOf(const Match& match, Voice voice) {
  const Tally tally = match.standing();
  std::vector<std::string> parts;
  for (const Player& player : match.game().players()) {
    parts.push_back(
        fmt::format("{} has {}", nameOf(player, voice), tally.wins[seatOf(player.color)]));
  }
  if (tally.draws > 0) {
    parts.push_back(counted(tally.draws, "draw"));
  }
  return fmt::format("Score: {}.\n", fmt::join(parts, ", "));
}

std::string summaryOf(const Change& change, const Game& game, Voice voice) {
  switch (change.kind) {
    case Change::Kind::MOVE:
      return fmt::format("{} plays column {}.", lastMoverOf(game, voice), game.moves().back() + 1);
    case Change::Kind::UNDO:
      return fmt::format("Undid {}.", counted(change.moves, "move"));
    case Change::Kind::REDO:
      return fmt::format("Redid {}.", counted(change.moves, "move"));
    case Change::Kind::REMATCH:
      return fmt::format("New game. {} starts.", labelOf(game.currentPlayer(), voice));
    case Change::Kind::LOAD:
      return fmt::format("Loaded a game of {}.", counted(game.moveCount(), "move"));
    case Change::Kind::PLAYERS:
      return lineUpOf(game, voice);
    case Change::Kind::START:
      break;
  }
  return "";
}

std::string headingOf(const Change& change, const Match& match, Voice voice) {
  if (change.kind == Change::Kind::START) {
    return "";
  }
  std::string before = change.kind == Change::Kind::REMATCH ? tallyTable(match, voice) : "";
  if (change.isEstimate) {
    before = lastMoverOf(match.game(), voice) +
             " could not solve this position: its move is an estimate.\n";
  }
  return fmt::format("\n{}{}\n", before, summaryOf(change, match.game(), voice));
}

std::string welcome(bool hasArrowKeys, const Lobby* lobby) {
  return fmt::format("Type a column{} and Enter. Try: help{}",
                     hasArrowKeys ? ", or use Left, Right" : " number",
                     lobby == nullptr ? ", computer medium" : "");
}

std::string waitingFor(const Game& game, const Lobby* lobby, Voice voice) {
  if (lobby && lobby->isWaitingForHost) {
    return "Waiting for the host";
  }
  if (const std::optional<Request> request = lobby ? lobby->consent.request() : std::nullopt) {
    return lobby->isAsked() ? fmt::format("Agree to {}? (yes, no)", nounFor(*request))
                            : fmt::format("Waiting for consent to {}", nounFor(*request));
  }
  if (game.isOver()) {
    return lobby && lobby->isClosed ? "Game over (review, save, quit)"
                                    : "Game over (new, review, undo, save, quit)";
  }
  if (lobby && !lobby->isTurnOf(lobby->seating.ownSeat())) {
    return fmt::format("Waiting for {}{}", nameOf(game.currentPlayer(), voice),
                       lobby->seating.isAway(game.seatToMove()) ? " to join" : "");
  }
  const std::string label = labelOf(game.currentPlayer(), voice);
  return fmt::format("{}, column 1-{}",
                     voice.color ? inColor(label, tintOf(game, game.currentPlayer().color)) : label,
                     game.rules().columns());
}

}  // namespace connect4::cli
