#include "play/lobby.hpp"

#include <fmt/format.h>

#include <array>

namespace connect4 {

std::string_view nounFor(Request request) {
  constexpr std::array kNouns{"an undo", "a redo", "a new game"};
  return kNouns.at(static_cast<int>(request));
}

bool Lobby::isTurnOf(int seat) const {
  return !game().isOver() && game().seatToMove() == seat && game().currentPlayer().isHuman();
}

void Lobby::checkTurnOf(int seat) const {
  game().checkInProgress();
  if (!isTurnOf(seat)) {
    throw Refusal("it is not your turn");
  }
}

bool Lobby::isWaitingFor(int seat) const {
  return consent.request() ? consent.isAwaitedFrom(game().players()[seat])
                           : game().isOver() || isTurnOf(seat);
}

bool Lobby::isStranded() const {
  return !game().isOver() && !isWaitingForHost &&
         seating.hasLeftBy(game().seatToMove(), std::chrono::steady_clock::now() - absenceAllowed);
}

void Lobby::noteWant(int seat, Request request) {
  if (seat != seating.ownSeat()) {
    tell(fmt::format("{} {} {}.", nameAt(seat),
                     consent.request() == request ? "agrees to" : "asks for", nounFor(request)));
  }
  consent.agree(seat, request);
}

void Lobby::noteDecline(int seat) {
  if (const std::optional<Request> request = consent.request()) {
    tell(fmt::format("{} {} {}.", nameAt(seat),
                     consent.hasAgreed(seat) ? "no longer wants" : "declines", nounFor(*request)));
  }
  consent.cancel();
}

void Lobby::notePresence(int seat, const std::string& name, bool isPresent, bool isKept) {
  tell(isPresent
           ? fmt::format("{} has joined in seat {}.", name, seat + 1)
           : fmt::format("{} has left. The seat is {}.", nameAt(seat), isKept ? "kept" : "free"));
  match_.rename(seat, name);
  consent.cancel();
  isPresent ? seating.arrive(seat) : seating.leave(seat, std::chrono::steady_clock::now());
  if (!isKept) {
    seating.release(seat);
  }
}

void Lobby::noteChange(const Change& change) {
  consent.cancel();
  if (change.kind == Change::Kind::REMATCH) {
    seating.rotate();
  }
  tell(change);
}

void Lobby::noteMove() {
  // To play on is to decline. The computer has no say.
  if (game().playerOfMove(game().moveCount() - 1).isHuman()) {
    consent.cancel();
  }
}

std::optional<News> Lobby::takeNews() {
  if (news_.empty()) {
    return std::nullopt;
  }
  News news = std::move(news_.front());
  news_.pop_front();
  return news;
}

}  // namespace connect4
