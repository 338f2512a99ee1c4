#include "cli/sitting.hpp"

#include <fmt/format.h>

#include "cli/live_screen.hpp"
#include "cli/storage/game_file.hpp"
#include "cli/storage/keeper.hpp"
#include "cli/transcript.hpp"
#include "play/computer.hpp"

namespace connect4::cli {
namespace {

std::string mentionOfUnfinishedGame(const Launcher& launcher) try {
  const std::shared_ptr<KeptGame> latest = KeptGame::claimLatest();
  const Game game = latest ? loadGame(latest->path()).game : Game{};
  if (game.isOver() || game.moveCount() == 0) {
    return "";
  }
  return fmt::format("Your last game is unfinished, after {}: {} --continue\n",
                     counted(game.moveCount(), "move"), shellQuoted(launcher.program));
} catch (const Refusal&) {
  return "";  // A damaged file is no reason to hold up a new game.
}

}  // namespace

int playOn(Terminal& terminal, Session& session, std::shared_ptr<KeptGame> kept) {
  while (session.computer && !session.computer->areBotsReady()) {
    terminal.wait("Starting the bot", {});
  }
  std::optional<Keeper> keeper;
  if (terminal.style().isInteractive && session.lesson == nullptr) {
    if (!kept && session.role == LOCAL && session.match.game().moveCount() == 0) {
      session.greeting = mentionOfUnfinishedGame(session.launcher);
    }
    session.keeper = &keeper.emplace(session.match, terminal, std::move(kept));
  }
  if (terminal.style().isLive) {
    LiveScreen screen{terminal, session.subject()};
    return play(session, screen);
  }
  Transcript screen{terminal, session.subject()};
  return play(session, screen);
}

}  // namespace connect4::cli
