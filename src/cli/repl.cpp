#include "cli/repl.hpp"

#include <fmt/format.h>

#include <utility>

#include "cli/advice_commands.hpp"
#include "cli/lessons/lesson.hpp"
#include "cli/storage/keeper.hpp"
#include "cli/view/phrases.hpp"
#include "connect4/core/text.hpp"
#include "play/peers.hpp"

namespace connect4::cli {
namespace {

std::chrono::milliseconds pauseBetweenComputerMoves(const Console::Style& style) {
  return std::chrono::milliseconds{style.isTerminal && style.detail == Detail::TRANSCRIPT ? 400
                                                                                          : 0};
}

}  // namespace

Repl::Repl(Session& session, Screen& screen)
    : session_(session),
      console_(session.console),
      screen_(screen),
      lobby_(session.peers ? &session.peers->lobby() : nullptr),
      seats_(session.role == GUEST ? nullptr : session.computer, session.peers,
             pauseBetweenComputerMoves(console_.style())) {
  session.screen = &screen;
  seats_.assign(game());
}

void Repl::run() {
  while (!hasLeft_ && !console_.isInterrupted()) {
    try {
      if ((session_.peers && showNews()) || (session_.lesson && showLesson())) {
        continue;
      }
      if (std::optional<Choice> choice = seats_.chooseMove(game())) {
        play(*choice);
      } else if (read()) {
        apply(parse(word_, session_.role));
      }
    } catch (const Refusal& refusal) {
      refuse(refusal.what());
    }
  }
}

/// Takes the next word of input, or else waits a moment for whoever is to move.
bool Repl::read() {
  const bool isWanted = wantsInput();
  // A script is read ahead only to see if it has ended, and so need not wait for someone who left.
  const bool readsAhead = !isWanted && !isWordPending_ && lobby_ != nullptr && lobby_->isStranded();
  if (!isWanted && !readsAhead) {
    keep();
    screen_.wait(seats_.isThinking(game()) ? "Thinking" : waitingFor(game(), lobby_));
    return false;
  }
  const bool hasWord = isWordPending_ || readWord();
  isWordPending_ = hasWord && readsAhead;
  return hasWord && isWanted;
}

/// A person may type at any time. A script is read only when the game needs its word.
bool Repl::wantsInput() const {
  if (seats_.isThinking(game())) {
    return false;
  }
  return lobby_ == nullptr ||
         (!lobby_->isWaitingForHost &&
          (console_.style().isInteractive || lobby_->isWaitingFor(lobby_->seating.ownSeat())));
}

bool Repl::readWord() {
  if (game().isOver() && !hasHuman(game().players()) &&
      console_.style().detail != Detail::TRANSCRIPT) {
    hasLeft_ = true;  // Nobody has played, and only the result was asked for.
    return false;
  }
  if (word_.advance()) {
    return true;
  }
  keep();
  console_.setRole(session_.role);
  const Line line = screen_.readLine();
  hasLeft_ = line.kind == Line::Kind::END;
  session_.linesRead += line.kind == Line::Kind::TEXT ? 1 : 0;
  return word_.start(line.text);
}

void Repl::apply(const Instruction& instruction) {
  if (instruction.command) {
    word_.rest = Words{};
    word_.text = commandWord_ = word_.text;  // The command may read another line.
    answer(instruction.command->run(session_, instruction.argument));
    return;
  }
  if (session_.lesson) {
    answer(session_.lesson->play(session_, instruction.column));
    return;
  }
  game().checkInProgress();
  if (session_.peers) {
    proposeMove(instruction.column);
  } else {
    seats_.keyboard(game()).enter(instruction.column);
  }
}

void Repl::answer(const Reply& reply) {
  hasLeft_ = reply.leaves;
  if (reply.change || session_.lesson) {
    seats_.assign(game());
  }
  if (reply.change) {
    draw(*reply.change);
  }
  reply.diagram ? screen_.present({reply.text, *reply.diagram}) : screen_.tell(reply.text);
}

bool Repl::showLesson() {
  const std::optional<Reply> reply = session_.lesson->poll(session_);
  if (reply) {
    answer(*reply);
  }
  return reply.has_value();
}

void Repl::play(Choice choice) {
  Change change = session_.match.playMove(choice.column);
  change.isEstimate = choice.isEstimate;
  if (session_.peers) {
    session_.peers->announceMove();
  }
  if (console_.style().detail == Detail::TRANSCRIPT || session_.keeper != nullptr) {
    draw(change);
  }
}

void Repl::draw(const Change& change) {
  const bool isHurried = !word_.rest.atEnd();
  if (change.replaced) {
    offerToResume(session_, *change.replaced);
  }
  if (session_.keeper) {
    session_.keeper->note(change);
  }
  if (!isHurried) {
    keep();
  }
  screen_.show(change, isHurried);
  if (session_.keepsValues && !(isHurried && console_.style().isLive)) {
    screen_.showValues(keptValues(session_));
  }
}

void Repl::keep() const {
  if (session_.keeper) {
    session_.keeper->keep();
  }
}

/// The game is unchanged, and the rest of the line is dropped.
void Repl::refuse(std::string cause) {
  const bool isTyped = console_.style().isInteractive;
  const bool isPastTheEnd = !isTyped && game().isOver() && parseDecimal(word_.text);
  if (!game().isOver() && looksLikeMoveList(word_.text, game().rules())) {
    cause += "; put spaces between moves, or give the list to --moves";
  }
  const std::string message = fmt::format(
      "{}'{}': {}{}", isTyped ? "" : fmt::format("line {}: ", session_.linesRead),
      excerpt(word_.text), cause,
      std::exchange(word_.rest, Words{}).atEnd() ? "" : "; the rest of the line is dropped");
  if (isTyped && !session_.isStrict) {
    screen_.notify(message + '\n');
    return;
  }
  ++session_.refusals;
  if (isPastTheEnd || session_.isStrict) {
    throw InputError(message +
                     (isPastTheEnd ? "; stopped reading" : "; stopped reading (--strict)"));
  }
  console_.warn(message);
  if (session_.refusals == kMaxPipedRefusals) {
    throw InputError(fmt::format("stopped reading after {} refusals", session_.refusals));
  }
}

// Only a shared game needs what follows.

bool Repl::showNews() {
  const std::optional<News> news = session_.peers->poll();
  if (const Change* const change = news ? std::get_if<Change>(&*news) : nullptr) {
    seats_.assign(game());
    draw(*change);
  } else if (news) {
    screen_.notify(std::get<std::string>(*news) + '\n');
  }
  return news.has_value();
}

void Repl::proposeMove(int column) {
  // A script that is asked for consent, and has only its next move to say, wants to play on.
  if (!console_.style().isInteractive && !lobby_->isTurnOf(lobby_->seating.ownSeat())) {
    isWordPending_ = true;
    session_.peers->decline();
  } else {
    session_.peers->proposeMove(column);
  }
}

}  // namespace connect4::cli
