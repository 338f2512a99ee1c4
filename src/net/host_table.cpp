#include "connect4/net/host_table.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "connect4/core/document.hpp"

namespace connect4::net {

bool HostTable::Allowance::spend() {
  const auto now = std::chrono::steady_clock::now();
  const std::chrono::duration<double> pause = now - std::exchange(lastSpent_, now);
  left_ = std::min(kMost, left_ + pause.count() * kPerSecond);
  if (left_ < 1) {
    return false;
  }
  --left_;
  return true;
}

HostTable::HostTable(Match& match, MoveSource& computer, Hub& hub, Frontend& frontend, int ownSeat)
    : OnlineTable(match, &computer, hub, frontend, ownSeat),
      guests_(match.game().players().size()) {
  for (int seat = 0; seat < std::ssize(guests_); ++seat) {
    if (seat != ownSeat && !game().players()[seat].computer) {
      away_.insert(seat);
    }
  }
}

HostTable::~HostTable() { broadcast(Goodbye{"left", "the host has left"}); }

void HostTable::request(Request change) {
  if (game().players()[ownSeat_].computer) {
    throw Refusal("only those who play can ask for that");
  }
  wantFor(ownSeat_, change);
}

void HostTable::keepUp() {
  hub_.wait(std::chrono::milliseconds{0});
  serve();
}

MoveSource& HostTable::sourceToAsk(MoveSource& person) {
  own_.seat(person);
  serve();
  if (remote_.hasMove()) {
    return remote_;
  }
  carryMotion();
  return Table::sourceToAsk(isTurnOf(ownSeat_) ? static_cast<MoveSource&>(own_) : remote_);
}

void HostTable::handle(const Event& event) {
  if (event.kind == Event::Kind::OPENED) {
    arrivals_[event.link] = event.text;
    return;
  }
  if (const auto arrival = arrivals_.extract(event.link)) {
    if (event.kind == Event::Kind::MESSAGE) {
      greet(event.link, arrival.mapped(), event.text);
    }
    return;
  }
  const auto guest = std::ranges::find(guests_, event.link, &Guest::link);
  const int seat = static_cast<int>(guest - guests_.begin());
  if (guest == guests_.end()) {
    return;  // From a link that was dismissed.
  }
  if (event.kind == Event::Kind::CLOSED) {
    markAway(seat);
  } else if (!guest->allowance.spend()) {
    dismiss(event.link, "too_fast", "too many messages");
    markAway(seat);
  } else {
    try {
      hear(seat, event.link, decode(event.text));
    } catch (const Refusal& refusal) {
      hub_.send(event.link, encode(Refused{refusal.what()}));
    }
  }
}

void HostTable::greet(LinkId link, const std::string& token, std::string_view text) try {
  const Message message = decode(text);
  const auto* const hello = std::get_if<Hello>(&message);
  if (hello == nullptr) {
    throw Refusal("the first message must be hello");
  }
  if (hello->protocol != kProtocolVersion) {
    dismiss(link, "protocol",
            fmt::format("the host speaks protocol version {}, not {}", kProtocolVersion,
                        hello->protocol));
    return;
  }
  if (hello->name) {
    checkName(*hello->name);
  }
  const std::optional<int> seat = token.empty() ? freeSeatFor(*hello) : seatWithToken(token);
  if (!seat && token.empty()) {
    dismiss(link, "full",
            "the table is full; to take a seat back, use the command shown on joining");
  } else if (!seat) {
    dismiss(link, "token", "no seat has that token");
  } else if (!guests_[*seat].allowance.spend()) {
    dismiss(link, "too_fast", "too many messages");
  } else {
    seatGuest(*seat, link, hello->name.value_or(nameAt(*seat)));
  }
} catch (const Refusal& refusal) {
  dismiss(link, "malformed", refusal.what());
}

std::optional<int> HostTable::seatWithToken(const std::string& token) const {
  for (int seat = 0; seat < std::ssize(guests_); ++seat) {
    if (isSameSecret(guests_[seat].token, token)) {
      return seat;
    }
  }
  return std::nullopt;
}

std::optional<int> HostTable::freeSeatFor(const Hello& hello) const {
  std::optional<int> first;
  for (const int seat : away_) {
    if (guests_[seat].token.empty()) {
      if (nameAt(seat) == hello.name) {
        return seat;  // In a resumed game, a name finds its old seat.
      }
      first = first.value_or(seat);
    }
  }
  return first;
}

void HostTable::seatGuest(int seat, LinkId link, const std::string& name) {
  Guest& guest = guests_[seat];
  // The old link may be dead without anyone having noticed yet.
  if (const std::optional<LinkId> old = std::exchange(guest.link, std::nullopt)) {
    dismiss(*old, "replaced", "this seat was taken back from another connection");
  }
  if (guest.token.empty()) {
    guest.token = makeSecret();
  }
  notePresence(seat, name, true);
  broadcast(Presence{seat + 1, name, true});

  Welcome welcome{.seat = seat + 1, .token = guest.token, .tally = match().tally()};
  for (const int absent : away_) {
    welcome.away.push_back(absent + 1);
  }
  guest.link = link;
  hub_.admit(link);
  hub_.send(link, encode(welcome));
  hub_.send(link, toDocument(game()));
}

void HostTable::dismiss(LinkId link, std::string code, std::string reason) {
  hub_.send(link, encode(Goodbye{std::move(code), std::move(reason)}));
  hub_.close(link);
}

void HostTable::markAway(int seat) {
  guests_[seat].link.reset();
  notePresence(seat, nameAt(seat), false);
  broadcast(Presence{seat + 1, nameAt(seat), false});
}

void HostTable::hear(int seat, LinkId link, const Message& message) {
  const auto* const want = std::get_if<Want>(&message);
  const auto* const decline = std::get_if<Decline>(&message);
  if (const auto* const move = std::get_if<Move>(&message)) {
    if (!isTurnOf(seat)) {
      throw Refusal(game().isOver() ? "the game is over" : "it is not your turn");
    }
    if (move->number != game().moveCount() + 1) {
      throw Refusal(fmt::format("the next move is number {}", game().moveCount() + 1));
    }
    remote_.deliver(move->column - 1, [this, link](const Refusal& refusal) {
      hub_.send(link, encode(Refused{refusal.what()}));
    });
  } else if (want && want->seat == seat + 1) {
    if (want->moves != game().moveCount()) {
      throw Refusal("the game has moved on; ask again");
    }
    wantFor(seat, want->change);
  } else if (decline && decline->seat == seat + 1) {
    declineFor(seat);
  } else {
    throw Refusal("a guest may send move, or want or decline for its own seat");
  }
}

void HostTable::wantFor(int seat, Request change) {
  if (!away_.empty()) {
    throw Refusal(fmt::format("{} is not here to agree", nameAt(*away_.begin())));
  }
  Match trial{game()};  // Nobody is asked for what cannot be done.
  trial.grant(change);
  noteWant(seat, change);
  broadcast(Want{change, seat + 1, game().moveCount()});
}

void HostTable::declineFor(int seat) {
  noteDecline(seat);
  broadcast(Decline{seat + 1});
}

void HostTable::carryMotion() {
  const auto objects = [&](const Player& player) {
    return !player.computer && !motion_->agreed.contains(seatOf(player.color));
  };
  if (motion_ && std::ranges::none_of(game().players(), objects)) {
    try {
      match().grant(motion_->change);
      for (Guest& guest : guests_) {
        guest.allowance.refund();
      }
    } catch (const Refusal&) {
      declineFor(ownSeat_);  // The computer's move has left nothing to redo.
    }
  }
}

void HostTable::broadcast(const Message& message) {
  const std::string text = encode(message);
  for (const Guest& guest : guests_) {
    if (guest.link) {
      hub_.send(*guest.link, text);
    }
  }
}

void HostTable::onMove(const Match& match) {
  OnlineTable::onMove(match);
  broadcast(Move{game().moveCount(), game().moves().back() + 1});
  guests_[seatOf(game().playerOfMove(game().moveCount() - 1).color)].allowance.refund();
}

void HostTable::onStep(const Match& match, int steps) {
  OnlineTable::onStep(match, steps);
  if (steps < 0) {
    broadcast(Undone{game().moveCount()});
  }
  // A redo goes as plain moves, since a guest that joined later never saw them undone.
  for (int index = game().moveCount() - steps; index < game().moveCount(); ++index) {
    broadcast(Move{index + 1, game().moves()[index] + 1});
  }
}

void HostTable::onRematch(const Match& match, const Game& previous) {
  OnlineTable::onRematch(match, previous);
  std::ranges::rotate(guests_, guests_.begin() + 1);
  broadcast(Rematch{});
}

}  // namespace connect4::net
