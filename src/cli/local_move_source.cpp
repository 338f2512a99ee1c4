#include "connect4/cli/local_move_source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "connect4/cli/signals.hpp"
#include "connect4/core/move_list.hpp"
#include "connect4/core/text.hpp"

namespace connect4::cli {
namespace {

bool isPackedColumns(std::string_view word, const Rules& rules) {
  return isPackedList(word, rules) && std::ranges::all_of(word, [&](char digit) {
           return digit > '0' && digit - '0' <= rules.columns();
         });
}

std::string whyNotUnderstood(std::string_view word) {
  const CommandWord* const nearest = nearestCommand(word);
  return fmt::format("not a column number or a command ({})",
                     nearest ? fmt::format("did you mean {}?", nearest->name) : "try help");
}

}  // namespace

Choice LocalMoveSource::chooseColumn(const Game& game) {
  throwIfInterrupted();
  if (game.isOver() && !hasHuman(game.players()) &&
      screen_.detail() != Screen::Detail::TRANSCRIPT) {
    return Choice::leave();  // Nobody has typed anything, and only the result was asked for.
  }
  rules_ = game.rules();
  word_ = words_.next();
  const bool startsLine = word_.empty();
  while (word_.empty()) {
    const Line line =
        manner_.interactive ? input_.readLine(commands_.prompt()) : input_.readLine({});
    if (line.kind != Line::Kind::TEXT) {
      words_ = Words{};
      return line.kind == Line::Kind::END ? Choice::leave() : Choice::askAgain();
    }
    ++lineNumber_;
    words_ = Words{line.text};
    word_ = words_.next();
  }
  const std::optional<int> number = parseDecimal(word_);
  return number ? Choice::of(*number - 1) : interpretWord(startsLine);
}

Choice LocalMoveSource::interpretWord(bool startsLine) {
  const CommandWord* const command = findCommand(word_);
  if (command == nullptr) {
    refuse(whyNotUnderstood(word_));
  } else if (!startsLine) {
    refuse("a command needs a line of its own");
  } else if (!command->takesFile && !words_.atEnd()) {
    refuse("this command takes nothing after it");
  } else {
    try {
      return commands_.run(*command, std::exchange(words_, Words{}).rest());
    } catch (const Refusal& refusal) {
      refuse(refusal.what());
    }
  }
  return Choice::askAgain();
}

void LocalMoveSource::onRefused(const Refusal& refusal) {
  const bool isOver = dynamic_cast<const GameIsOver*>(&refusal) != nullptr;
  const bool isPacked = !isOver && isPackedColumns(word_, rules_);
  refuse(fmt::format("{}{}", refusal.what(),
                     isPacked ? "; put spaces between moves, or give the list to --moves" : ""),
         isOver && !manner_.interactive);
}

void LocalMoveSource::refuse(std::string_view cause, bool stop) {
  const std::string message =
      fmt::format("{}'{}': {}{}", manner_.interactive ? "" : fmt::format("line {}: ", lineNumber_),
                  excerpt(word_), cause, words_.atEnd() ? "" : "; the rest of the line is dropped");
  words_ = Words{};
  if (manner_.interactive && !manner_.strict) {
    screen_.aside(message + '\n');
    return;
  }
  ++refusals_;
  if (stop || manner_.strict) {
    throw InputError(message + (stop ? "; stopped reading" : "; stopped reading (--strict)"));
  }
  screen_.warn(message);
  if (refusals_ == kMaxPipedRefusals) {
    throw InputError(fmt::format("stopped reading after {} refusals", refusals_));
  }
}

}  // namespace connect4::cli
