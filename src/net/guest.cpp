#include "net/guest.hpp"

#include <fmt/format.h>

#include <utility>

#include "connect4/core/document.hpp"
#include "connect4/core/move_list.hpp"

namespace connect4::net {
namespace {

int checkedSeat(int seat, const Game& game) {
  if (seat < 0 || seat >= game.rules().players() || !game.players()[seat].isHuman()) {
    throw Refusal(fmt::format("no person has seat {}", seat + 1));
  }
  return seat;
}

}  // namespace

Guest::Guest(Match& match, Hub& hub, Invitation invitation, Hello hello)
    : match_(match),
      hub_(hub),
      lobby_(match, 0),
      invitation_(std::move(invitation)),
      hello_(std::move(hello)) {
  hello_.heartbeat = true;
  lobby_.absenceAllowed = hub.timeouts().absence;
  dial({});
}

std::optional<News> Guest::poll() {
  try {
    while (!lobby_.hasNews() && !reportedColumn_ && !refusal_ && hub_.hasEvent()) {
      handle(hub_.takeEvent());
    }
  } catch (const Refusal& fault) {
    lobby_.rejoinUrl.reset();
    throw ConnectionError(fmt::format("the host broke the protocol: {}", fault.what()));
  }
  lobby_.isWaitingForHost = stage_ != Stage::CLOSED && (stage_ != Stage::PLAYING || unanswered_);
  if (const std::optional<std::string> reason = std::exchange(refusal_, std::nullopt)) {
    throw Refusal(*reason);
  }
  return lobby_.takeNews();
}

void Guest::proposeMove(int column) {
  lobby_.checkTurnOf(ownSeat());
  game().board().checkDrop(column);
  send(Move{game().moveCount(), column});
}

void Guest::handle(const Event& event) {
  if (event.link != link_ || stage_ == Stage::CLOSED) {
    return;
  }
  if (Event::isLast(event.kind) && stage_ == Stage::PLAYING) {
    lobby_.tell("The connection was lost. Trying again.");
    lostAt_ = std::chrono::steady_clock::now();
    dial({});
  } else if (Event::isLast(event.kind)) {
    failToJoin(fmt::format("cannot join {}: {}", invitation_.authority(), event.text),
               event.kind == Event::Kind::UNREACHABLE);
  } else if (stage_ == Stage::CONNECTING) {
    hub_.send(link_, encode(hello_));
    stage_ = Stage::AWAITING_WELCOME;
  } else if (stage_ == Stage::AWAITING_WELCOME) {
    readWelcome(decode(event.text));
  } else if (stage_ == Stage::AWAITING_GAME) {
    sitDown(fromDocument(event.text));
  } else {
    std::visit([this](const auto& message) { this->receive(message); }, decode(event.text));
  }
}

void Guest::dial(Timeouts::Duration delay) {
  link_ = hub_.dial(invitation_, delay);
  stage_ = Stage::CONNECTING;
}

void Guest::readWelcome(const Message& message) {
  const auto* const welcome = std::get_if<Welcome>(&message);
  if (const auto* const goodbye = std::get_if<Goodbye>(&message)) {
    failToJoin("cannot join: " + goodbye->reason);
  } else if (welcome == nullptr || !isSecretShaped(welcome->token)) {
    throw Refusal("no proper welcome");
  } else if (welcome->protocol != kProtocolVersion) {
    failToJoin("cannot join: " + versionMismatch(welcome->protocol, kProtocolVersion));
  } else {
    welcome_ = *welcome;
    hub_.admit(link_);  // A long game may take longer to arrive than a handshake may.
    stage_ = Stage::AWAITING_GAME;
  }
}

void Guest::sitDown(Game game) {
  if (welcome_.bots) {
    // Only so that an undo steps over their moves here too. A guest starts no program.
    std::vector<Player> players = game.players();
    for (const int seat : *welcome_.bots) {
      players[checkedSeat(seat, game)].bot = seat;
    }
    game = withPlayers(game, std::move(players));
  }
  Seating seating{game, checkedSeat(welcome_.seat, game)};
  std::ranges::for_each(welcome_.away, [&](int seat) { checkedSeat(seat, game); });
  for (const int seat : seating.awaySeats()) {
    if (std::ranges::count(welcome_.away, seat) == 0) {
      seating.arrive(seat);
    }
  }
  if (welcome_.wins.size() != game.players().size()) {
    throw Refusal("the tally does not fit the game");
  }
  match_ = Match{std::move(game), {welcome_.wins, welcome_.draws, welcome_.counts.value_or(true)}};
  invitation_.token = welcome_.token;
  lobby_.seating = seating;
  lobby_.rejoinUrl = invitation_.url();
  stage_ = Stage::PLAYING;

  if (std::exchange(hasJoined_, true)) {
    lobby_.noteChange({Change::Kind::START});
    lobby_.tell("Connected again.");
  }
  const std::optional<Message> lost = std::exchange(unanswered_, std::nullopt);
  const Move* const move = lost ? std::get_if<Move>(&*lost) : nullptr;
  if (move && move->number == this->game().moveCount()) {
    send(*move);
  }
}

void Guest::failToJoin(const std::string& cause, bool isUnreachable) {
  if (!hasJoined_) {
    throw ConnectionError(cause);
  }
  const Timeouts& timeouts = hub_.timeouts();
  if (std::chrono::steady_clock::now() - lostAt_ <
      (isUnreachable ? timeouts.retryWhileUnreachable : timeouts.retryWhileRefused)) {
    dial(timeouts.betweenRetries);
    return;
  }
  isHostOutOfReach_ = true;
  lobby_.rejoinUrl.reset();
  loseHost(fmt::format("the host has gone, or cannot be reached ({})", cause));
}

void Guest::loseHost(const std::string& cause) {
  stage_ = Stage::CLOSED;
  if (!game().isOver()) {
    throw ConnectionError(cause);
  }
  // The finished game can still be looked at and saved.
  lobby_.isClosed = true;
  lobby_.consent.cancel();
  lobby_.tell(fmt::format("The table is closed: {}.", cause));
}

void Guest::send(const Message& message) {
  if (stage_ == Stage::CLOSED) {
    throw Refusal("the host has left");
  }
  hub_.send(link_, encode(message));
  unanswered_ = message;
}

void Guest::grantIfAgreed(Request request) {
  if (lobby_.consent.request() != request || lobby_.isAsked()) {
    throw Refusal("it changed the game without consent");
  }
  lobby_.noteChange(match_.grant(request));
}

void Guest::receive(const Move& move) {
  if (move.number != game().moveCount()) {
    throw Refusal(fmt::format("move {} came after move {}", move.number + 1, game().moveCount()));
  }
  game().checkInProgress();
  game().board().checkDrop(move.column);
  if (unanswered_ && std::holds_alternative<Move>(*unanswered_)) {
    unanswered_.reset();
  }
  reportedColumn_ = move.column;
}

void Guest::receive(const Refused& refused) {
  // A move that crossed with a redo has been overtaken, and its refusal is no news.
  if (std::exchange(unanswered_, std::nullopt)) {
    refusal_ = refused.reason;
  }
}

void Guest::receive(const Presence& presence) {
  if (checkedSeat(presence.seat, game()) == ownSeat()) {
    throw Refusal("it gave this seat to someone else");
  }
  lobby_.notePresence(presence.seat, presence.name, presence.present);
}

void Guest::receive(const Want& want) {
  lobby_.noteWant(checkedSeat(want.seat, game()), want.change);
  if (want.seat == ownSeat()) {
    unanswered_.reset();
  }
}

void Guest::receive(const Decline& decline) {
  if (decline.seat < 0 || decline.seat >= game().rules().players()) {
    throw Refusal(fmt::format("there is no seat {}", decline.seat + 1));
  }
  lobby_.noteDecline(decline.seat);
  if (decline.seat == ownSeat()) {
    unanswered_.reset();
  }
}

void Guest::receive(const Undone& undone) {
  grantIfAgreed(Request::UNDO);
  if (game().moveCount() != undone.moves) {
    throw Refusal("an undo went back to another move");
  }
}

void Guest::receive(const Goodbye& goodbye) {
  if (goodbye.code == "left") {
    lobby_.rejoinUrl.reset();
  }
  loseHost(goodbye.reason);
}

}  // namespace connect4::net
