#include "cli/commands.hpp"

#include <fmt/format.h>

#include <array>

#include "cli/exit_status.hpp"
#include "cli/parser.hpp"
#include "cli/session.hpp"
#include "cli/storage/game_file.hpp"
#include "cli/view/advice.hpp"
#include "cli/view/board.hpp"
#include "connect4/core/move_list.hpp"
#include "connect4/core/text.hpp"
#include "play/computer.hpp"
#include "play/peers.hpp"

namespace connect4::cli {
namespace {

Reply help(Session& session, std::string_view /*argument*/) {
  const Rules& rules = session.match.game().rules();
  std::string text =
      fmt::format("Get {} of your discs in a line to win.\n  {:11}drop a disc there\n",
                  rules.connect(), fmt::format("1-{}", rules.columns()));
  for (const Command& command : commands()) {
    if (command.isFor(session.role)) {
      text += fmt::format("  {:11}{}\n", command.usage(), command.help);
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

/// At one keyboard, what one player asks for is done. A shared game asks the others first.
template <Request Wanted>
Reply request(Session& session, std::string_view /*argument*/) {
  if (session.peers == nullptr) {
    return {.change = session.match.grant(Wanted)};
  }
  session.peers->request(Wanted);
  return {};
}

Reply save(Session& session, std::string_view argument) {
  const std::filesystem::path path = expandHome(fileNameIn(argument));
  saveGame(session.match.game(), path);
  return {fmt::format("Saved to {}.\n", quotedPath(path))};
}

Reply load(Session& session, std::string_view argument) {
  return {.change = session.match.load(loadGame(expandHome(fileNameIn(argument))))};
}

Analysis analysisOf(Session& session, Computer::Analyzer analyzer) {
  const Game& game = session.match.game();
  game.checkInProgress("the game is over; undo a move first");
  try {
    return session.console.await(session.computer->startAnalysis(game, analyzer), "Analysing");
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
  return {board(session, argument).text + analysisText(analysis, session.match.game())};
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
  Words words{argument};
  const std::optional<int> number = parseDecimal(words.next());
  if (!number || !words.atEnd()) {
    throw Refusal("it needs the number of a seat");
  }
  session.peers->lobby().seating.release(*number - 1);
  return {fmt::format("Seat {} is free. {}", *number, session.greeting)};
}

constexpr std::string_view kNoAdvice =
    "there is no advice at a shared table; afterwards, save the game and review it";

constexpr auto kCommands = std::to_array<Command>({
    {"help", "", "list the commands", help},
    {"board", "", "print the board", board},
    {"moves", "", "print the move list", moves},
    {"undo", "", "take back a move", request<Request::UNDO>},
    {"redo", "", "play an undone move again", request<Request::REDO>},
    {"new", "", "start a rematch", request<Request::REMATCH>},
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
