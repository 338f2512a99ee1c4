// A real host and its peers in one thread, with limits of milliseconds.

#include <gmock/gmock.h>

#include "cli/session.hpp"
#include "cli/transcript.hpp"
#include "net/guest.hpp"
#include "net/host.hpp"
#include "support/games.hpp"
#include "support/scripted_console.hpp"
#include "wire.hpp"

namespace connect4::net {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

constexpr Timeouts kBrief{.handshake = 400ms,
                          .closing = 10ms,
                          .silence = 160ms,
                          .retryWhileUnreachable = 500ms,
                          .retryWhileRefused = 50ms,
                          .betweenRetries = 10ms,
                          .absence = 20ms};

/// One end of a game. It is served only while a test says so, and is frozen otherwise.
template <class Role>
struct End {
  End(Game game, auto&&... arguments) : match(std::move(game)), role(match, hub, arguments...) {}

  void serve() {
    hub.wait({}, Clock::now() + 1ms);
    while (const std::optional<News> item = role.poll()) {
      news += std::holds_alternative<std::string>(*item) ? std::get<std::string>(*item) : "";
    }
  }

  Match match;
  Hub hub{kBrief};
  Role role;
  std::string news;
};

/// A guest that makes no promise to answer pings.
struct Bot {
  explicit Bot(const Invitation& invitation) : link(hub.dial(invitation)) {}

  void serve() {
    hub.wait({}, Clock::now() + 1ms);
    while (hub.hasEvent()) {
      const Event event = hub.takeEvent();
      if (event.kind == Event::Kind::OPENED) {
        hub.send(link, encode(Hello{}));
      }
      hasGame = hasGame || event.text.starts_with("{\"format\"");
    }
  }

  Hub hub{{.closing = 10ms}};
  LinkId link;
  bool hasGame = false;
};

void serveUntil(const auto& condition, auto&... ends) {
  for (const auto giveUp = Clock::now() + 60s; !condition(); (ends.serve(), ...)) {
    ASSERT_LT(Clock::now(), giveUp);
  }
}

void serveFor(Clock::duration time, auto&... ends) {
  serveUntil([end = Clock::now() + time] { return Clock::now() > end; }, ends...);
}

class TimeoutsTest : public testing::Test {
 protected:
  void open(Game game) {
    host = std::make_unique<End<Host>>(std::move(game), 0);
    invitation = host->hub.listen("127.0.0.1", 0);
  }
  std::unique_ptr<End<Guest>> join() {
    auto guest = std::make_unique<End<Guest>>(Game{}, invitation, Hello{});
    serveUntil([&] { return guest->role.hasJoined(); }, *host, *guest);
    return guest;
  }
  auto hasLeft() const {
    return [this] { return host->news.find("has left") != std::string::npos; };
  }

  std::unique_ptr<End<Host>> host;
  Invitation invitation;
};

TEST_F(TimeoutsTest, AFrozenGuestIsNoticedAndComesBack) {
  open(test::gameAfter("4"));
  const auto guest = join();
  serveFor(3 * kBrief.silence, *host, *guest);
  EXPECT_FALSE(hasLeft()());
  serveUntil(hasLeft(), *host);
  serveUntil([&] { return guest->news.ends_with("Connected again."); }, *host, *guest);
}

TEST_F(TimeoutsTest, ABotMayReadNothingWhileItThinks) {
  open(test::gameAfter("4"));
  Bot bot{invitation};
  serveUntil([&] { return bot.hasGame; }, *host, bot);
  serveFor(3 * kBrief.silence, *host);
  bot.hub.send(bot.link, encode(Move{1, 4}));
  std::optional<int> column;
  serveUntil([&] { return (column = host->role.takeMove()) || hasLeft()(); }, *host, bot);
  EXPECT_EQ(column, 4);
}

TEST_F(TimeoutsTest, ABotThatIsSilentOutOfTurnIsNoticed) {
  open(Game{});
  Bot bot{invitation};
  serveUntil([&] { return bot.hasGame; }, *host, bot);
  serveUntil(hasLeft(), *host);
}

TEST_F(TimeoutsTest, ALongGameMayTakeLongToArrive) {
  Game game{Rules{{.rows = 400, .columns = 1000, .connect = 1000}}};
  while (game.moveCount() < 300'000) {
    game.playMove(game.moveCount() % 1000);
  }
  open(game);
  Bot bot{invitation};
  serveUntil([&] { return !host->news.empty(); }, bot, *host);
  serveFor(3 * kBrief.silence, *host);
  serveUntil([&] { return bot.hasGame || hasLeft()(); }, *host, bot);
  EXPECT_FALSE(hasLeft()());
}

TEST_F(TimeoutsTest, AConnectionThatSaysNothingIsClosed) {
  open(Game{});
  const test::Socket idle{invitation.port};
  serveFor(kBrief.handshake + 100ms, *host);
  EXPECT_EQ(idle.exchange(""), "");
}

TEST_F(TimeoutsTest, AGuestGivesUpOnAHostThatIsFrozen) {
  open(Game{});
  const auto guest = join();
  EXPECT_THAT([&] { serveFor(60s, *guest); },
              testing::ThrowsMessage<ConnectionError>(HasSubstr("no answer in time")));
  EXPECT_TRUE(guest->role.isHostOutOfReach());
}

TEST_F(TimeoutsTest, AGuestGivesUpOnAHostThatWasKilled) {
  const test::Shell shell;
  test::Process process = shell.start("connect4 host --port 0 --moves 44");
  End<Guest> guest{Game{}, Invitation::parse(test::invitationOf(process)), Hello{}};
  serveUntil([&] { return guest.role.hasJoined(); }, guest);
  process.signal(SIGKILL);
  test::ScriptedConsole console{"", {}, std::bind_front(&Hub::wait, &guest.hub)};
  cli::Session session{console, guest.match, nullptr, &guest.role, cli::GUEST};
  cli::Transcript screen{console, {&guest.match, &guest.role.lobby()}};
  EXPECT_EQ(cli::play(session, screen), 1);
  EXPECT_THAT(console.err, HasSubstr("the host has gone"));
  EXPECT_THAT(console.out, HasSubstr("connect4 host --seat 2 --moves 44"));
}

TEST_F(TimeoutsTest, AScriptThatHasEndedDoesNotWaitForAGuestWhoLeft) {
  open(Game{});
  join();
  test::ScriptedConsole console{
      "4\n\n# the end\n", {.detail = cli::Detail::JSON}, std::bind_front(&Hub::wait, &host->hub)};
  cli::Session session{console, host->match, nullptr, &host->role, cli::HOST};
  cli::Transcript screen{console, {&host->match, &host->role.lobby()}};
  EXPECT_EQ(cli::play(session, screen), 0);
  EXPECT_THAT(console.err, HasSubstr("connect4 host --moves 4\n"));
}

}  // namespace
}  // namespace connect4::net
