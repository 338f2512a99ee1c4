#include "cli/commands.hpp"

#include <fmt/format.h>

#include <array>

#include "cli/exit_status.hpp"
#include "cli/line_up.hpp"
#include "cli/parser.hpp"
#include "cli/session.hpp"
#include "cli/storage/game_file.hpp"
#include "cli/view/advice.hpp"
#include "cli/view/board.hpp"
#include "cli/view/phrases.hpp"
#include "connect4/core/move_list.hpp"
#include "connect4/core/text.hpp"
#include "play/computer.hpp"
#include "play/peers.hpp"

namespace connect4::cli {
namespace {

Reply help(Session& session, std::string_view /*argument*/) {
  const Rules& rules = session.match.game().rules();
  std::string text = fmt::format("Get {} of your discs in a line to win.\n", rules.connect());
  const auto add = [&](std::string_view usage, std::string_view meaning) {
    text +=
        fmt::format("  {:11}{}{}\n", usage, usage.size() < 11 ? "" : "\n             ", meaning);
  };
  add(fmt::format("1-{}", rules.columns()), "drop a disc there");
  if (session.console.style().isLive) {
    add("Left Right", "aim a disc; Enter drops it");
  }
  for (const Command& command : commands()) {
    if (command.isFor(session.role)) {
      add(command.usage(), command.help);
    }
  }
  return {text};
}

Reply board(Session& session, std::string_view /*argument*/) {
  return {
      renderBoard(session.match.game(), {session.console.style().color, session.console.width()})};
}

Reply moves(Session& session, std::string_view /*argument*/) {
  return {formatMoveList(session.match.game()) + '\n'};
}

int numberIn(std::string_view argument, const char* otherwise) {
  Words words{argument};
  const std::optional<int> number = parseDecimal(words.next());
  if (!number || !words.atEnd()) {
    throw Refusal(otherwise);
  }
  return *number;
}

/// At one keyboard, what one player asks for is done. A shared game asks the others first.
template <Request Wanted>
Reply request(Session& session, std::string_view /*argument*/) {
  if (session.peers == nullptr) {
    return {.change = session.match.grant(Wanted)};
  }
  session.peers->request(Wanted);
  return {};
}

template <Request Wanted>
Reply step(Session& session, std::string_view argument) {
  const int times = Words{argument}.atEnd() ? 1 : numberIn(argument, "only a number may follow it");
  if (times == 1) {
    return request<Wanted>(session, {});
  }
  if (session.peers != nullptr) {
    throw Refusal("a shared game goes one step at a time");
  }
  return {.change =
              Wanted == Request::UNDO ? session.match.undo(times) : session.match.redo(times)};
}

Reply goTo(Session& session, std::string_view argument) {
  return {.change = session.match.goTo(numberIn(argument, "it needs the number of a move, or 0"))};
}

Reply score(Session& session, std::string_view /*argument*/) {
  return {tallyOf(session.match, {.callsByLevel = session.console.style().isAtTerminal()})};
}

Reply names(Session& session, std::string_view argument) {
  return {.change = session.match.setPlayers(withNames(session.match.game().players(), argument))};
}

Reply computer(Session& session, std::string_view argument) {
  return {.change =
              session.match.setPlayers(withComputer(session.match.game().players(), argument))};
}

Reply save(Session& session, std::string_view argument) {
  const std::filesystem::path path = expandHome(fileNameIn(argument));
  const Match& match = session.match;
  const bool isTyped = session.console.style().isInteractive;
  if (isTyped && holdsAnotherGame(path, match.game()) &&
      !session.console.confirm(quotedPath(path) + " holds another game. Replace it?")) {
    return {"Not saved.\n"};
  }
  // A script's first game is saved just as --json prints it.
  const bool hasTally = isTyped || !match.tally().isEmpty();
  saveGame(hasTally ? toDocument(match.game(), match.tally()) : toDocument(match.game()), path);
  return {fmt::format("Saved to {}.\n", quotedPath(path))};
}

Reply load(Session& session, std::string_view argument) {
  SavedGame saved = loadGame(expandHome(fileNameIn(argument)));
  return {.change = session.match.load(std::move(saved.game), std::move(saved.tally))};
}

Analysis analysisOf(Session& session, Computer::Analyzer analyzer) {
  const Game& game = session.match.game();
  game.checkInProgress("the game is over; undo a move first");
  try {
    Background<Analysis> analysis = session.computer->startAnalysis(game, analyzer);
    while (!analysis.isDone()) {
      session.screen->wait("Analysing");
    }
    return analysis.take();
  } catch (const Interrupted&) {
    throw;
  } catch (const OutputError&) {
    throw;
  } catch (const std::exception& error) {  // The game can go on without advice.
    throw Refusal(fmt::format("the computer cannot answer: {}", causeOf(error)));
  }
}

Reply hint(Session& session, std::string_view /*argument*/) {
  return {hintText(analysisOf(session, &Engine::analyzeBest), session.match.game())};
}

Reply analyze(Session& session, std::string_view argument) {
  const Analysis analysis = analysisOf(session, &Engine::analyze);
  const std::string above = session.console.style().isLive ? "" : board(session, argument).text;
  return {above + analysisText(analysis, session.match.game())};
}

Reply quit(Session& /*session*/, std::string_view /*argument*/) { return {.leaves = true}; }

template <bool Agrees>
Reply answer(Session& session, std::string_view /*argument*/) {
  const std::optional<Request> asked = session.peers->lobby().consent.request();
  if (!asked) {
    throw Refusal("nobody has asked anything");
  }
  Agrees ? session.peers->request(*asked) : session.peers->decline();
  return {};
}

Reply invite(Session& session, std::string_view /*argument*/) { return {session.greeting}; }

Reply freeSeat(Session& session, std::string_view argument) {
  const int number = numberIn(argument, "it needs the number of a seat");
  session.peers->lobby().seating.release(number - 1);
  return {fmt::format("Seat {} is free. {}", number, session.greeting)};
}

constexpr std::string_view kNoAdvice =
    "there is no advice at a shared table; afterwards, save the game and review it";

constexpr std::string_view kFixedPlayers =
    "the players of a shared game are set by the flags of host and join";

constexpr auto kCommands = std::to_array<Command>({
    {"help", "", "list the commands", help},
    {"board", "", "print the board", board},
    {"moves", "", "print the move list", moves},
    {"undo", "[N]", "take back a move, or N", step<Request::UNDO>},
    {"redo", "[N]", "play undone moves again", step<Request::REDO>},
    {"goto", "N", "go to just after move N", goTo, LOCAL,
     "a shared game goes one step at a time; try undo"},
    {"new", "", "start a rematch", request<Request::REMATCH>},
    {"score", "", "show the tally", score},
    {"names", "A,B", "name the players", names, LOCAL, kFixedPlayers},
    {"computer", "[SEAT=]LEVEL", "play easy, medium, hard or perfect; or off", computer, LOCAL,
     kFixedPlayers},
    {"save", "FILE", "save the game", save},
    {"load", "FILE", "open a saved game", load, LOCAL,
     "a shared game cannot be replaced; start again with host --load FILE"},
    {"hint", "", "name the best columns", hint, LOCAL, kNoAdvice},
    {"analyze", "", "show each column's outcome", analyze, LOCAL, kNoAdvice},
    {"yes", "", "agree to what another player asks", answer<true>, HOST | GUEST},
    {"no", "", "decline it", answer<false>, HOST | GUEST},
    {"invite", "", "print the invitation again", invite, HOST},
    {"free", "SEAT", "let anyone take an absent guest's seat", freeSeat, HOST},
    {"quit", "", "leave", quit},
});

}  // namespace

std::string Command::usage() const {
  return fmt::format("{}{}{}", name, argument.empty() ? "" : " ", argument);
}

Reply Command::run(Session& session, std::string_view text) const {
  if (!isFor(session.role)) {
    throw Refusal(std::string(whyNot));
  }
  return handler(session, text);
}

std::span<const Command> commands() { return kCommands; }

std::vector<std::string_view> commandNames(Role role) {
  std::vector<std::string_view> names;
  for (const Command& command : kCommands) {
    if (command.isFor(role)) {
      names.push_back(command.name);
    }
  }
  return names;
}

const Command* findCommand(std::string_view word) {
  std::string name = asciiLowercase(word);
  if (name == "y" || name == "n") {
    name = name == "y" ? "yes" : "no";
  }
  const auto* const found = std::ranges::find(kCommands, name, &Command::name);
  return found == kCommands.end() ? nullptr : found;
}

}  // namespace connect4::cli
