#include "cli/commands.hpp"

#include <fmt/format.h>

#include <array>

#include "cli/advice_commands.hpp"
#include "cli/file_commands.hpp"
#include "cli/lessons/puzzle_lesson.hpp"
#include "cli/lessons/review_lesson.hpp"
#include "cli/line_up.hpp"
#include "cli/parser.hpp"
#include "cli/session.hpp"
#include "cli/view/phrases.hpp"
#include "connect4/core/move_list.hpp"
#include "connect4/core/text.hpp"
#include "play/peers.hpp"

namespace connect4::cli {
namespace {

Reply help(Session& session, std::string_view /*argument*/) {
  const Rules& rules = session.match.game().rules();
  std::string text = fmt::format("Get {} of your discs in a line to win.\n", rules.connect());
  const auto add = [&](std::string_view usage, std::string_view meaning) {
    text += fmt::format("  {:10}{}{}\n", usage, usage.size() <= 10 ? " " : "  ", meaning);
  };
  const bool isReview = session.role == REVIEW;
  add(fmt::format("1-{}", rules.columns()),
      isReview ? "play on with that move" : "drop a disc there");
  if (session.console.style().isLive && isReview) {
    add("Left Right", "step through the game");
    add("Up Down", "jump to a mistake");
  } else if (session.console.style().isLive) {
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
  return {renderBoard(session.match.game(), boardStyleOf(session.console))};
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

/// A command of the lesson that its roles stand for.
template <class Kind, Reply (Kind::*Handler)(Session&, std::string_view)>
Reply of(Session& session, std::string_view argument) {
  return (dynamic_cast<Kind&>(*session.lesson).*Handler)(session, argument);
}

template <auto Handler>
constexpr Command::Handler kOfReview = of<ReviewLesson, Handler>;
template <auto Handler>
constexpr Command::Handler kOfPuzzle = of<PuzzleLesson, Handler>;

constexpr unsigned kWithAdvice = LOCAL | REVIEW | TRIAL;

constexpr std::string_view kNoAdvice =
    "there is no advice at a shared table; try review once the game is over";

constexpr std::string_view kFixedPlayers =
    "the players of a shared game are set by the flags of host and join";

constexpr auto kCommands = std::to_array<Command>({
    {"help", "", "list the commands", help, kAnywhere},
    {"board", "", "print the board", board, kAnywhere},
    {"moves", "", "print the move list", moves, kAnywhere},
    {"undo", "[N]", "take back a move, or N", step<Request::UNDO>, kInGame | TRIAL},
    {"redo", "[N]", "play undone moves again", step<Request::REDO>, kInGame | TRIAL},
    {"goto", "N", "go to just after move N", goTo, LOCAL,
     "a shared game goes one step at a time; try undo"},
    {"new", "", "start a rematch", request<Request::REMATCH>},
    {"score", "", "show the tally", score},
    {"names", "A,B", "name the players", names, LOCAL, kFixedPlayers},
    {"computer", "[SEAT=]LEVEL", "play easy, medium, hard or perfect; or off", computer, LOCAL,
     kFixedPlayers},
    {"save", "FILE", "save the game", save, kInGame | TRIAL},
    {"load", "FILE", "open a game, moves or a board; - to paste", load, LOCAL,
     "a shared game cannot be replaced; start again with host --load FILE"},
    {"hint", "", "name the best move, and why", hint, kWithAdvice, kNoAdvice},
    {"why", "[COLUMN]", "explain the last move, or a column", why, kWithAdvice, kNoAdvice},
    {"analyze", "[on|off]", "show each column's value; on keeps it shown", analyze, kWithAdvice,
     kNoAdvice},
    {"review", "", "go through this game and its mistakes", review},
    {"next", "[N|mistake]", "step on through a review", kOfReview<&ReviewLesson::next>, REVIEW},
    {"prev", "[N|mistake]", "step back through a review", kOfReview<&ReviewLesson::previous>,
     REVIEW},
    {"goto", "N", "go to just after move N of a review", kOfReview<&ReviewLesson::goTo>, REVIEW},
    {"play", "[LEVEL]", "play on from this board of a review", kOfReview<&ReviewLesson::playOn>,
     REVIEW},
    {"summary", "", "print a review's summary", kOfReview<&ReviewLesson::summary>, REVIEW},
    {"table", "", "list a review's moves", kOfReview<&ReviewLesson::table>, REVIEW},
    {"back", "", "return to the review, or from it to the game", kOfReview<&ReviewLesson::back>,
     REVIEW | TRIAL},
    {"hint", "", "give a clue to a puzzle, then its column", kOfPuzzle<&PuzzleLesson::hint>,
     PUZZLE},
    {"solution", "", "give a puzzle up, and see how it goes", kOfPuzzle<&PuzzleLesson::solution>,
     PUZZLE},
    {"next", "", "go on to another puzzle", kOfPuzzle<&PuzzleLesson::next>, PUZZLE},
    {"yes", "", "agree to what another player asks", answer<true>, HOST | GUEST},
    {"no", "", "decline it", answer<false>, HOST | GUEST},
    {"invite", "", "print the invitation again", invite, HOST},
    {"free", "SEAT", "let anyone take an absent guest's seat", freeSeat, HOST},
    {"quit", "", "leave", quit, kAnywhere},
});

}  // namespace

std::string Command::usage() const {
  return fmt::format("{}{}{}", name, argument.empty() ? "" : " ", argument);
}

Reply Command::run(Session& session, std::string_view text) const {
  if (!isFor(session.role)) {
    throw Refusal((session.role & kInGame) != 0 ? std::string(whyNot)
                                                : "it does not work here (try help)");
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

const Command* findCommand(std::string_view word, Role role) {
  std::string name = asciiLowercase(word);
  if (name == "y" || name == "n") {
    name = name == "y" ? "yes" : "no";
  }
  const Command* found = nullptr;
  for (const Command& command : kCommands) {
    if (command.name == name && (found == nullptr || command.isFor(role))) {
      found = &command;
    }
  }
  return found;
}

}  // namespace connect4::cli
