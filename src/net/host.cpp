#include "net/host.hpp"

#include <fmt/format.h>

#include <utility>

#include "connect4/core/document.hpp"
#include "connect4/core/text.hpp"

namespace connect4::net {
namespace {

Goodbye tooFast() { return {"too_fast", "too many messages"}; }

}  // namespace

bool Host::RateLimit::spend() {
  const auto now = std::chrono::steady_clock::now();
  const std::chrono::duration<double> pause = now - std::exchange(lastSpent_, now);
  tokens_ = std::min(kCapacity, tokens_ + pause.count() * kPerSecond);
  if (tokens_ < 1) {
    return false;
  }
  --tokens_;
  return true;
}

Host::Host(Match& match, Hub& hub, int ownSeat, std::optional<double> thinkSeconds)
    : match_(match),
      hub_(hub),
      lobby_(match, ownSeat),
      thinkSeconds_(thinkSeconds),
      guests_(game().players().size()) {
  lobby_.absenceAllowed = hub.timeouts().absence;
}

Host::~Host() { broadcast(Goodbye{"left", "the host has left"}); }

std::optional<News> Host::poll() {
  while (!lobby_.hasNews() && !acceptedColumn_ && hub_.hasEvent()) {
    handle(hub_.takeEvent());
  }
  // A simple bot reads nothing while it thinks, and so cannot answer a ping.
  for (int seat = 0; const Guest& guest : guests_) {
    const bool isThinking = lobby_.isWaitingFor(seat++);
    if (guest.link && !guest.hasHeartbeat) {
      hub_.allowSilence(*guest.link, isThinking);
    }
  }
  return lobby_.takeNews();
}

void Host::announceMove() {
  lobby_.noteMove();
  const int number = game().moveCount() - 1;
  broadcast(Move{number, game().moves().back()});
  guests_[seatOf(game().playerOfMove(number).color)].rateLimit.refund();
}

void Host::request(Request request) {
  if (!game().players()[ownSeat()].isHuman()) {
    throw Refusal("only those who play can ask for that");
  }
  wantFor(ownSeat(), request);
}

void Host::handle(const Event& event) {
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
  if (event.kind == Event::Kind::MESSAGE || event.hasAnsweredPing) {
    guest->formerName.reset();
  }
  if (event.kind == Event::Kind::CLOSED) {
    markAway(seat);
  } else if (!guest->rateLimit.spend()) {
    dismiss(event.link, tooFast());
    markAway(seat);
  } else {
    try {
      receive(seat, decode(event.text));
    } catch (const Refusal& refusal) {
      hub_.send(event.link, encode(Refused{refusal.what()}));
    }
  }
}

void Host::greet(LinkId link, const std::string& token, std::string_view text) try {
  const Message message = decode(text);
  const auto* const hello = std::get_if<Hello>(&message);
  if (hello == nullptr) {
    throw Refusal("the first message must be hello");
  }
  if (hello->protocol != kProtocolVersion) {
    dismiss(link, {"protocol", versionMismatch(kProtocolVersion, hello->protocol)});
    return;
  }
  if (hello->name) {
    checkName(*hello->name);
  }
  const std::optional<int> seat = token.empty()
                                      ? lobby_.seating.seatFor(game(), hello->name, hello->seat)
                                      : seatWithToken(token);
  if (!seat) {
    dismiss(link, {"token", "no seat has that token"});
  } else if (Guest& guest = guests_[*seat]; !guest.rateLimit.spend()) {
    dismiss(link, tooFast());
  } else {
    guest.token = token.empty() ? makeSecret() : token;
    guest.formerName = token.empty() ? std::optional{lobby_.nameAt(*seat)} : std::nullopt;
    admit(*seat, link, *hello);
  }
} catch (const NoSeat& refusal) {
  dismiss(link, {refusal.isFull ? "full" : "which_seat", refusal.what()});
} catch (const Refusal& refusal) {
  dismiss(link, {"malformed", refusal.what()});
}

std::optional<int> Host::seatWithToken(const std::string& token) const {
  const auto guest = std::ranges::find_if(
      guests_, [&](const Guest& candidate) { return isSameSecret(candidate.token, token); });
  return guest == guests_.end() ? std::nullopt : std::optional<int>{guest - guests_.begin()};
}

void Host::admit(int seat, LinkId link, const Hello& hello) {
  Guest& guest = guests_[seat];
  // The old link may be dead without anyone having noticed yet.
  if (const std::optional<LinkId> old = std::exchange(guest.link, std::nullopt)) {
    dismiss(*old, {"replaced", "this seat was taken back from another connection"});
  }
  std::string name = lobby_.nameAt(seat);
  if (hello.name && caseFolded(*hello.name) != caseFolded(name)) {
    name = *hello.name;
  }
  lobby_.notePresence(seat, name, true);
  broadcast(Presence{seat, name, true});

  guest.link = link;
  guest.hasHeartbeat = hello.heartbeat.value_or(false);
  hub_.admit(link);
  hub_.send(link, encode(welcomeFor(seat)));
  hub_.ping(link);  // Its answer shows that the token has been read.
  hub_.send(link, toDocument(game()));
}

Welcome Host::welcomeFor(int seat) const {
  const Tally& tally = match_.tally();
  Welcome welcome{.seat = seat,
                  .token = guests_[seat].token,
                  .away = lobby_.seating.awaySeats(),
                  .wins = tally.wins,
                  .draws = tally.draws,
                  .counts = tally.countsCurrentGame ? std::nullopt : std::optional{false},
                  .think = thinkSeconds_};
  for (const Player& player : game().players()) {
    if (player.bot) {
      (welcome.bots ? *welcome.bots : welcome.bots.emplace()).push_back(seatOf(player.color));
    }
  }
  return welcome;
}

void Host::dismiss(LinkId link, Goodbye goodbye) {
  hub_.send(link, encode(std::move(goodbye)));
  hub_.close(link);
}

void Host::markAway(int seat) {
  Guest& guest = guests_[seat];
  const std::string name = guest.formerName.value_or(lobby_.nameAt(seat));
  guest.link.reset();
  // Without its token a guest could never come back to a seat that was kept.
  lobby_.notePresence(seat, name, false, !guest.formerName);
  broadcast(Presence{seat, name, false});
}

void Host::receive(int seat, const Message& message) {
  const auto* const want = std::get_if<Want>(&message);
  const auto* const decline = std::get_if<Decline>(&message);
  if (const auto* const move = std::get_if<Move>(&message)) {
    acceptMove(seat, *move);
  } else if (want && want->seat == seat) {
    if (want->moves != game().moveCount()) {
      throw Refusal("the game has moved on; ask again");
    }
    wantFor(seat, want->change);
  } else if (decline && decline->seat == seat) {
    declineFor(seat);
  } else {
    throw Refusal("a guest may send move, or want or decline for its own seat");
  }
}

void Host::acceptMove(int seat, Move move) {
  lobby_.checkTurnOf(seat);
  if (move.number != game().moveCount()) {
    throw Refusal(fmt::format("the next move is number {}", game().moveCount() + 1));
  }
  game().board().checkDrop(move.column);
  acceptedColumn_ = move.column;
}

void Host::wantFor(int seat, Request request) {
  if (const std::vector<int> away = lobby_.seating.awaySeats(); !away.empty()) {
    throw Refusal(fmt::format("{} is not here to agree", lobby_.nameAt(away.front())));
  }
  Match{game()}.grant(request);  // On a copy, so that nobody is asked for what cannot be done.
  lobby_.noteWant(seat, request);
  broadcast(Want{request, seat, game().moveCount()});
  if (lobby_.consent.isUnanimous(game().players())) {
    grant(request);
  }
}

void Host::declineFor(int seat) {
  lobby_.noteDecline(seat);
  broadcast(Decline{seat});
}

void Host::grant(Request request) {
  const Change change = match_.grant(request);
  lobby_.noteChange(change);
  for (Guest& guest : guests_) {
    guest.rateLimit.refund();
  }
  if (request == Request::UNDO) {
    broadcast(Undone{game().moveCount()});
  } else if (request == Request::REMATCH) {
    rotateSeats(guests_);
    broadcast(Rematch{});
  } else {
    // A redo goes as plain moves, since a guest that joined later never saw them undone.
    for (int number = game().moveCount() - change.moves; number < game().moveCount(); ++number) {
      broadcast(Move{number, game().moves()[number]});
    }
  }
}

void Host::broadcast(const Message& message) {
  const std::string text = encode(message);
  for (const Guest& guest : guests_) {
    if (guest.link) {
      hub_.send(*guest.link, text);
    }
  }
}

}  // namespace connect4::net
