#include "connect4/net/online_table.hpp"

#include <fmt/format.h>

#include <array>

namespace connect4::net {
namespace {

using namespace std::chrono_literals;

std::string_view nounFor(Request change) {
  constexpr std::array kNouns{"an undo", "a redo", "a new game"};
  return kNouns.at(static_cast<int>(change));
}

}  // namespace

Choice OnlineTable::OwnSeat::chooseColumn(const Game& game) {
  const bool mayMove = table_.isTurnOf(table_.ownSeat_) || game.isOver();
  const bool hasAgreed = table_.motion_ && !table_.isAsked();
  const bool scriptIsNeeded = !hasAgreed && (mayMove || table_.isAsked());
  if (table_.awaitsReply() || !(table_.frontend_.isInteractive() || scriptIsNeeded)) {
    table_.frontend_.onIdle(table_.waitingFor().value_or("Waiting for the host"));
    table_.hub_.wait(50ms);
    return Choice::askAgain();
  }

  const std::optional<int> held = std::exchange(heldColumn_, std::nullopt);
  const Choice choice = held ? Choice::of(*held) : person_->chooseColumn(game);
  if (choice.kind != Choice::Kind::COLUMN || table_.isTurnOf(table_.ownSeat_)) {
    return choice;
  }
  if (game.isOver()) {
    onRefused(GameIsOver("the game is over"));
  } else if (table_.frontend_.isInteractive()) {
    onRefused(Refusal("it is not your turn"));
  } else {
    // A script that was asked and has only its next move to say wants to play on.
    heldColumn_ = choice.column;
    table_.decline();
  }
  return Choice::askAgain();
}

OnlineTable::OnlineTable(Match& match, MoveSource* computer, Hub& hub, Frontend& frontend,
                         int ownSeat)
    : Table(match, computer), hub_(hub), frontend_(frontend), ownSeat_(ownSeat) {
  match.addListener(*this);
}

void OnlineTable::answer(bool agrees) {
  if (!motion_) {
    Table::answer(agrees);
  } else if (agrees) {
    request(motion_->change);
  } else {
    decline();
  }
}

void OnlineTable::load(Game /*game*/) {
  throw Refusal("a shared game cannot be replaced; start again with host --load FILE");
}

void OnlineTable::checkAdviceAllowed() const {
  throw Refusal("there is no advice at a shared table; afterwards, save the game and review it");
}

std::optional<std::string> OnlineTable::waitingFor() const {
  if (motion_) {
    return isAsked() ? fmt::format("Agree to {}? (yes, no)", nounFor(motion_->change))
                     : fmt::format("Waiting for consent to {}", nounFor(motion_->change));
  }
  if (game().isOver() || isTurnOf(ownSeat_)) {
    return std::nullopt;
  }
  const Player& player = game().currentPlayer();
  return fmt::format("Waiting for {}{}", player.name,
                     away_.contains(seatOf(player.color)) ? " to join" : "");
}

void OnlineTable::serve() {
  while (!remote_.hasMove()) {
    const std::optional<Event> event = hub_.nextEvent();
    if (!event) {
      return;
    }
    handle(*event);
  }
}

bool OnlineTable::isTurnOf(int seat) const {
  const Player& player = game().currentPlayer();
  return !game().isOver() && seatOf(player.color) == seat && !player.computer;
}

bool OnlineTable::isAsked() const {
  return motion_ && !motion_->agreed.contains(ownSeat_) && !game().players()[ownSeat_].computer;
}

void OnlineTable::noteWant(int seat, Request change) {
  const bool asks = !motion_ || motion_->change != change;
  if (asks) {
    motion_ = {change, {}};
  }
  motion_->agreed.insert(seat);
  if (seat != ownSeat_) {
    frontend_.tell(
        fmt::format("{} {} {}.", nameAt(seat), asks ? "asks for" : "agrees to", nounFor(change)));
  }
}

void OnlineTable::noteDecline(int seat) {
  if (const std::optional<Motion> motion = std::exchange(motion_, std::nullopt)) {
    frontend_.tell(fmt::format("{} {} {}.", nameAt(seat),
                               motion->agreed.contains(seat) ? "no longer wants" : "declines",
                               nounFor(motion->change)));
  }
}

void OnlineTable::notePresence(int seat, const std::string& name, bool present) {
  match().rename(seat, name);
  if (present) {
    away_.erase(seat);
  } else {
    away_.insert(seat);
  }
  motion_.reset();
  frontend_.tell(present ? fmt::format("{} has joined in seat {}.", name, seat + 1)
                         : fmt::format("{} has left. The seat is kept.", name));
}

void OnlineTable::onMove(const Match& /*match*/) {
  // To play on is to decline. The computer has no say.
  if (!game().playerOfMove(game().moveCount() - 1).computer) {
    motion_.reset();
  }
}

void OnlineTable::onStep(const Match& /*match*/, int /*steps*/) { motion_.reset(); }

void OnlineTable::onRematch(const Match& /*match*/, const Game& /*previous*/) {
  // Everyone has moved one seat up. Nobody is away, as all have agreed.
  motion_.reset();
  ownSeat_ = (ownSeat_ == 0 ? game().rules().players() : ownSeat_) - 1;
}

}  // namespace connect4::net
