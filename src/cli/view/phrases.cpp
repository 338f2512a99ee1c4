#include "cli/view/phrases.hpp"

#include <fmt/format.h>

namespace connect4::cli {
namespace {

std::string tallyOf(const Match& match) {
  std::string text = "Tally:\n";
  for (const Player& player : match.game().players()) {
    text += fmt::format("  {}: {}\n", player.name,
                        counted(match.tally().wins[seatOf(player.color)], "win"));
  }
  return text + fmt::format("  {}\n", counted(match.tally().draws, "draw"));
}

std::string lastMoverOf(const Game& game) {
  return labelOf(game.playerOfMove(game.moveCount() - 1));
}

}  // namespace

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

std::string headingOf(const Change& change, const Match& match) {
  const Game& game = match.game();
  switch (change.kind) {
    case Change::Kind::MOVE:
      return fmt::format("\n{} plays column {}.\n", lastMoverOf(game), game.moves().back() + 1);
    case Change::Kind::UNDO:
      return fmt::format("\nUndid {}.\n", counted(change.moves, "move"));
    case Change::Kind::REDO:
      return fmt::format("\nRedid {}.\n", counted(change.moves, "move"));
    case Change::Kind::REMATCH:
      return fmt::format("\n{}New game. {} starts.\n", tallyOf(match),
                         labelOf(game.currentPlayer()));
    case Change::Kind::LOAD:
      return fmt::format("\nLoaded a game of {}.\n", counted(game.moveCount(), "move"));
    case Change::Kind::START:
      break;
  }
  return "";
}

std::string estimateNotice(const Game& game) {
  return fmt::format("\n{} could not solve this position: its move is an estimate.",
                     lastMoverOf(game));
}

std::string waitingFor(const Game& game, const Lobby* lobby) {
  if (lobby && lobby->isWaitingForHost) {
    return "Waiting for the host";
  }
  if (const std::optional<Request> request = lobby ? lobby->consent.request() : std::nullopt) {
    return lobby->isAsked() ? fmt::format("Agree to {}? (yes, no)", nounFor(*request))
                            : fmt::format("Waiting for consent to {}", nounFor(*request));
  }
  if (game.isOver()) {
    return "Game over (new, undo, save, quit)";
  }
  if (lobby && !lobby->isTurnOf(lobby->seating.ownSeat())) {
    return fmt::format("Waiting for {}{}", game.currentPlayer().name,
                       lobby->seating.isAway(game.seatToMove()) ? " to join" : "");
  }
  return fmt::format("{}, column 1-{}", labelOf(game.currentPlayer()), game.rules().columns());
}

}  // namespace connect4::cli
