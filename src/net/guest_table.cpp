#include "connect4/net/guest_table.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "connect4/core/document.hpp"

namespace connect4::net {
namespace {

using namespace std::chrono_literals;

// A network may come back. A machine that refuses the connection has no host, or no tunnel, on it.
constexpr auto kPatienceWhileUnreachable = 30s;
constexpr auto kPatienceWhileRefused = 2s;

class Unreachable : public ConnectionError {
 public:
  using ConnectionError::ConnectionError;
};

std::string brokenProtocol(const Refusal& fault) {
  return fmt::format("the host broke the protocol: {}", fault.what());
}

std::string nextText(Hub& hub, Frontend& frontend, LinkId link, const Invitation& invitation) {
  while (true) {
    const std::optional<Event> event = hub.nextEvent();
    if (!event) {
      frontend.onIdle("Connecting to " + invitation.authority());
      hub.wait(50ms);
    } else if (event->link == link) {
      if (!Event::isLast(event->kind)) {
        return event->text;
      }
      const std::string cause =
          fmt::format("cannot join {}: {}", invitation.authority(), event->text);
      event->kind == Event::Kind::UNREACHABLE ? throw Unreachable(cause)
                                              : throw ConnectionError(cause);
    }
  }
}

Welcome checkedWelcome(const Message& message) {
  if (const auto* const goodbye = std::get_if<Goodbye>(&message)) {
    throw ConnectionError("cannot join: " + goodbye->reason);
  }
  const auto* const welcome = std::get_if<Welcome>(&message);
  if (welcome == nullptr || !isSecretShaped(welcome->token)) {
    throw Refusal("no proper welcome");
  }
  if (welcome->protocol != kProtocolVersion) {
    throw ConnectionError(fmt::format("cannot join: the host speaks protocol version {}, not {}",
                                      welcome->protocol, kProtocolVersion));
  }
  return *welcome;
}

/// Counted from 0.
int checkedSeat(int number, const Game& game) {
  if (number < 1 || number > game.rules().players() || game.players()[number - 1].computer) {
    throw Refusal(fmt::format("no person has seat {}", number));
  }
  return number - 1;
}

}  // namespace

Admission knock(Hub& hub, Frontend& frontend, Invitation invitation,
                const std::optional<std::string>& name) try {
  const LinkId link = hub.dial(invitation);
  nextText(hub, frontend, link, invitation);
  hub.send(link, encode(Hello{.name = name}));
  Welcome welcome = checkedWelcome(decode(nextText(hub, frontend, link, invitation)));
  hub.admit(link);  // A long game may take longer to arrive than a handshake may.
  Game game = fromDocument(nextText(hub, frontend, link, invitation));

  checkedSeat(welcome.seat, game);
  for (const int seat : welcome.away) {
    checkedSeat(seat, game);
  }
  const auto isAbsurd = [](int count) { return count > 1'000'000'000; };
  if (welcome.tally.wins.size() != game.players().size() || isAbsurd(welcome.tally.draws) ||
      std::ranges::any_of(welcome.tally.wins, isAbsurd)) {
    throw Refusal("the tally does not fit the game");
  }
  invitation.token = welcome.token;
  return {link, std::move(invitation), std::move(welcome), std::move(game)};
} catch (const Refusal& refusal) {
  throw ConnectionError(brokenProtocol(refusal));
}

GuestTable::GuestTable(Match& match, Hub& hub, Frontend& frontend, Admission admission)
    : OnlineTable(match, nullptr, hub, frontend, 0) {
  settleIn(std::move(admission));
}

void GuestTable::request(Request change) { send(Want{change, ownSeat_ + 1, game().moveCount()}); }

MoveSource& GuestTable::sourceToAsk(MoveSource& person) {
  own_.seat(person);
  serve();
  return remote_;
}

Choice GuestTable::standBy() {
  const Choice choice = OnlineTable::standBy();
  if (choice.kind != Choice::Kind::COLUMN) {
    return choice;
  }
  send(Move{game().moveCount() + 1, choice.column + 1});
  return Choice::askAgain();
}

void GuestTable::handle(const Event& event) try {
  if (event.link != link_) {
    return;
  }
  if (event.kind == Event::Kind::CLOSED) {
    reconnect();
  } else {
    std::visit([this](const auto& message) { this->hear(message); }, decode(event.text));
  }
} catch (const Refusal& refusal) {
  giveUpOn(refusal);
}

void GuestTable::settleIn(Admission admission) {
  link_ = admission.link;
  invitation_ = std::move(admission.invitation);
  ownSeat_ = admission.welcome.seat - 1;
  motion_.reset();
  away_.clear();
  for (const int seat : admission.welcome.away) {
    away_.insert(seat - 1);
  }
  match().catchUp(std::move(admission.game), std::move(admission.welcome.tally));
}

void GuestTable::reconnect() {
  frontend_.tell("The connection was lost. Trying again.");
  const std::optional<Message> unanswered = std::exchange(unanswered_, std::nullopt);
  for (const auto start = std::chrono::steady_clock::now();; hub_.wait(400ms)) {
    try {
      settleIn(knock(hub_, frontend_, invitation_, std::nullopt));
      break;
    } catch (const ConnectionError& error) {
      const bool mayPass = dynamic_cast<const Unreachable*>(&error) != nullptr;
      if (std::chrono::steady_clock::now() - start >
          (mayPass ? kPatienceWhileUnreachable : kPatienceWhileRefused)) {
        loseHost(Host::OUT_OF_REACH,
                 fmt::format("the host has gone, or cannot be reached ({})", error.what()));
        return;
      }
    }
  }
  frontend_.tell("Connected again.");
  const Move* const move = unanswered ? std::get_if<Move>(&*unanswered) : nullptr;
  if (move && move->number == game().moveCount() + 1) {
    send(*move);
  }
}

void GuestTable::giveUpOn(const Refusal& fault) {
  host_ = Host::GONE;
  throw ConnectionError(brokenProtocol(fault));
}

void GuestTable::loseHost(Host host, const std::string& cause) {
  host_ = host;
  link_.reset();
  if (!game().isOver()) {
    throw ConnectionError(cause);
  }
  // The finished game can still be looked at and saved.
  motion_.reset();
  unanswered_.reset();
  frontend_.tell(fmt::format("The table is closed: {}.", cause));
}

void GuestTable::send(const Message& message) {
  if (!link_) {
    throw Refusal("the host has left");
  }
  hub_.send(*link_, encode(message));
  unanswered_ = message;
}

void GuestTable::hear(const Move& move) {
  if (move.number != game().moveCount() + 1) {
    throw Refusal(fmt::format("move {} came after move {}", move.number, game().moveCount()));
  }
  if (unanswered_ && std::holds_alternative<Move>(*unanswered_)) {
    unanswered_.reset();
  }
  remote_.deliver(move.column - 1, [this](const Refusal& fault) { giveUpOn(fault); });
}

void GuestTable::hear(const Refused& refused) {
  // A move that crossed with a redo has been overtaken, and its refusal is no news.
  if (std::exchange(unanswered_, std::nullopt)) {
    own_.onRefused(Refusal(refused.reason));
  }
}

void GuestTable::hear(const Presence& presence) {
  notePresence(checkedSeat(presence.seat, game()), presence.name, presence.present);
}

void GuestTable::hear(const Want& want) {
  noteWant(checkedSeat(want.seat, game()), want.change);
  if (want.seat == ownSeat_ + 1) {
    unanswered_.reset();
  }
}

void GuestTable::hear(const Decline& decline) {
  if (decline.seat < 1 || decline.seat > game().rules().players()) {
    throw Refusal(fmt::format("there is no seat {}", decline.seat));
  }
  noteDecline(decline.seat - 1);
  if (decline.seat == ownSeat_ + 1) {
    unanswered_.reset();
  }
}

void GuestTable::hear(const Undone& undone) {
  checkAgreedTo(Request::UNDO);
  match().undo();
  if (game().moveCount() != undone.moves) {
    throw Refusal("an undo went back to another move");
  }
}

void GuestTable::hear(const Rematch& /*rematch*/) {
  checkAgreedTo(Request::REMATCH);
  match().rematch();
}

void GuestTable::hear(const Goodbye& goodbye) {
  loseHost(goodbye.code == "left" ? Host::GONE : Host::THERE, goodbye.reason);
}

void GuestTable::checkAgreedTo(Request change) const {
  if (!motion_ || motion_->change != change || isAsked()) {
    throw Refusal("it changed the game without consent");
  }
}

}  // namespace connect4::net
