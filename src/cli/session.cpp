#include "cli/session.hpp"

#include <fmt/format.h>

#include "cli/exit_status.hpp"
#include "cli/repl.hpp"
#include "cli/storage/game_file.hpp"
#include "cli/storage/keeper.hpp"
#include "cli/view/board.hpp"
#include "cli/view/phrases.hpp"
#include "connect4/core/document.hpp"
#include "play/peers.hpp"

namespace connect4::cli {
namespace {

// What a person can copy from a screen.
constexpr std::size_t kLongestCopiedFlags = 1000;

/// Empty if there is nothing to come back to.
std::string howToResume(const Session& session, const Game& game) {
  const Lobby* const lobby = session.peers ? &session.peers->lobby() : nullptr;
  const bool isCurrent = &game == &session.match.game();
  const Voice voice{.callsByLevel = session.console.style().isAtTerminal()};
  const std::string toMove = labelOf(game.currentPlayer(), voice) + " is to move.\n";
  if (game.isOver()) {
    return "";
  }
  // To host a game that still has its host would split it in two.
  if (lobby && lobby->rejoinUrl && isCurrent) {
    return fmt::format("{}To resume:\n  {}\n", toMove, session.launcher.join(*lobby->rejoinUrl));
  }
  if (game.moveCount() == 0) {
    return "";
  }
  std::string flags = gameFlags(game);
  const std::optional<std::filesystem::path> kept =
      session.keeper ? session.keeper->finish() : std::nullopt;
  if (kept && flags.size() > kLongestCopiedFlags && isPrintable(kept->native())) {
    flags = " --load " + shellQuoted(kept->native());
  }
  const std::string command =
      lobby ? session.launcher.host(
                  game, isCurrent ? lobby->seating.ownSeat() : lobby->seating.formerOwnSeat())
            : session.launcher.play(game);
  std::string text = fmt::format("{}To resume:\n  {}{}\n", toMove, command, flags);
  for (const Player& player : game.players()) {
    if (player.bot && session.launcher.bots.empty()) {
      text += fmt::format("Seat {0} was the host's bot: add --bot {0}=BOT to seat one.\n",
                          seatOf(player.color) + 1);
    }
  }
  return text +
         (kept && isCurrent ? fmt::format("Or, with the score:\n  {} --continue\n", command) : "");
}

void tellResult(const Session& session, bool wasLeftWillingly) {
  Console& console = session.console;
  const Game& game = session.match.game();
  if (console.style().detail == Detail::TRANSCRIPT) {
    if (console.style().isAtTerminal() && !session.match.standing().isEmpty()) {
      console.print(tallyOf(session.match, {.callsByLevel = true}));
    }
    if (!game.isOver() &&
        (game.moveCount() > 0 || session.peers != nullptr || !console.style().isLive)) {
      const std::string resume = howToResume(session, game);
      console.print(resultOf(game) + (resume.empty() ? "\n" : ' ' + resume));
    }
    return;
  }
  if (!wasLeftWillingly) {
    offerToResume(session, game);
  }
  if (console.style().detail == Detail::JSON) {
    console.print(toDocument(game));
    console.print("\n");
  } else {
    console.print(renderBoard(game, boardStyleOf(console)));
    console.print(resultOf(game) + '\n');
  }
}

}  // namespace

Subject Session::subject() const { return {&match, peers ? &peers->lobby() : nullptr, lesson}; }

void runAside(Session& aside, Session& table) {
  const auto handOver = [](const Session& from, Session& to) {
    to.linesRead = from.linesRead;
    to.refusals = from.refusals;
    from.screen->follow(to.subject());
  };
  handOver(table, aside);
  try {
    Repl{aside, *table.screen}.run();
  } catch (...) {
    handOver(aside, table);
    throw;
  }
  handOver(aside, table);
}

void offerToResume(const Session& session, const Game& replaced) {
  if (const std::string resume = howToResume(session, replaced); !resume.empty()) {
    session.console.say("Leaving an unfinished game. " + resume);
  }
}

int play(Session& session, Screen& screen) {
  Console& console = session.console;
  int status = kFailure;
  bool wasLeftWillingly = true;
  try {
    Repl repl{session, screen};
    // A person reads what is under the board. A program may not read the board until it is greeted.
    console.printError(console.style().isTerminal ? "" : session.greeting);
    if (session.lesson == nullptr) {
      repl.draw({Change::Kind::START});
    }
    console.printError(console.style().isTerminal ? session.greeting : "");
    repl.run();
    status = session.refusals > 0 ? kFailure : kSuccess;
    wasLeftWillingly = session.peers == nullptr || !session.peers->lobby().isStranded();
  } catch (const Interrupted&) {
    status = kSuccess;  // The signal then ends the program.
  } catch (const OutputError&) {
    throw;
  } catch (const InputError& error) {
    console.warn(error.what());
  } catch (const std::exception& error) {
    console.warn(causeOf(error));
    wasLeftWillingly = false;
  }
  if (session.keeper) {
    session.keeper->finish();
  }
  screen.close();
  if (session.lesson == nullptr) {
    tellResult(session, wasLeftWillingly);
  }
  return status;
}

}  // namespace connect4::cli
