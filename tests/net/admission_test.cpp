// The real host, against guests that do not behave.

#include <csignal>
#include <list>

#include "wire.hpp"

namespace connect4::test {
namespace {

using namespace std::string_literals;

class Admission : public NetworkTest {
 protected:
  std::string upgradeRequest(const std::string& path, const std::string& extra = "") const {
    return "GET " + path + " HTTP/1.1\r\nHost: " + invitation.authority() +
           "\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
           "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n" +
           extra + "\r\n";
  }

  Process host = start(kHost + "--json --seed 1 --moves 1111112"s);
  std::string url = invitationOf(host);
  net::Invitation invitation = net::Invitation::parse(url);
};

TEST_F(Admission, TheInvitationIsLocalAndItsCodeIsNew) {
  EXPECT_EQ(invitation.host, "127.0.0.1");
  EXPECT_THAT(invitation.code, testing::MatchesRegex("[0-9a-f]{32}"));
  Process twin = start(kHost + "--seed 1"s);
  EXPECT_NE(net::Invitation::parse(invitationOf(twin)).code, invitation.code);
}

TEST_F(Admission, EachFailureHasItsOwnMessage) {
  expectFailure("connect4 host --port " + std::to_string(invitation.port), "", 1, "port is in use");
  expectFailure("connect4 join " + url + "0", "", 1, "code is wrong");
  expectFailure("connect4 join " + url + "/0", "", 1, "no seat has that token");
  expectFailure("connect4 join " + url + " --name ''", "", 2, "is empty");
  expectFailure("connect4 join 127.0.0.1", "", 2, "not an invitation");
  expectFailure(kHost + "--computer easy"s, "", 2, "no seat for a guest");

  EXPECT_EQ(run("connect4 join " + url).status, 0);
  expectFailure("connect4 join " + url, "", 1, "the table is full");
  host.signal(SIGINT);
  host.finish();
  expectFailure("connect4 join " + url, "", 1, "Connection refused");
}

TEST_F(Admission, StrangersAndWebPagesAreToldWhyNot) {
  EXPECT_THAT(Socket{invitation.port}.exchange(upgradeRequest("/")),
              AllOf(HasSubstr("404 Not Found"), HasSubstr("The code is wrong")));
  EXPECT_THAT(
      Socket{invitation.port}.exchange(upgradeRequest(invitation.path(), "Origin: null\r\n")),
      AllOf(HasSubstr("403 Forbidden"), HasSubstr("Web pages cannot join")));
}

TEST_F(Admission, AClientMayNameTheHostAsItsOrigin) {
  const std::string origin = "Origin: http://" + invitation.authority() + "\r\n";
  EXPECT_THAT(
      Socket{invitation.port}.exchange(upgradeRequest(invitation.path(), origin), "\r\n\r\n"),
      HasSubstr("101 Switching Protocols"));
}

TEST_F(Admission, ASeatThatWasNeverConfirmedIsFree) {
  {
    const Socket hasty{invitation.port};
    hasty.exchange(upgradeRequest(invitation.path()), "\r\n\r\n");
    // One masked text frame, with a mask of zeros.
    const std::string hello = R"({"type":"hello","protocol":1,"name":"Gone"})";
    hasty.exchange("\x81"s + static_cast<char>(0x80 + hello.size()) + "\0\0\0\0"s + hello,
                   "welcome");
  }
  host.expectError("Gone has left");
  EXPECT_THAT(run("connect4 join --json " + url).out, HasSubstr("Player 2"));
}

TEST_F(Admission, TheHostCanFreeASeatAndInviteAgain) {
  Process lost = start("connect4 join " + url);
  const std::string wayBack = invitationOf(lost);
  lost.send("3\n");
  lost.expect("plays column 3");
  host.send("free 2\n");
  host.expectError("only the seat of a guest who is away");
  lost.signal(SIGKILL);
  host.expectError("has left. The seat is kept.");
  host.send("invite\nfree 2\n");
  EXPECT_EQ(invitationOf(host), url);
  host.expectError("Seat 2 is free");
  Process next = start("connect4 join " + url);
  next.expectError("You are Player 2");
  expectFailure("connect4 join " + wayBack, "", 1, "no seat has that token");
}

TEST_F(Admission, ABadHelloTakesNoSeat) {
  for (const auto& [hello, code] :
       {std::pair{R"({"type":"hello","protocol":2})", "protocol"},
        {R"({"type":"hello","protocol":1,"name":"\u001b"})", "malformed"},
        {R"({"type":"hello","protocol":1,"name":""})", "malformed"},
        {R"({"type":"move","number":8,"column":3})", "malformed"}}) {
    Wire guest{url};
    guest.send(hello);
    EXPECT_THAT(guest.receive(), HasSubstr(R"("code":")"s + code));
    EXPECT_EQ(guest.receive(), "closed");
  }
  EXPECT_EQ(movesIn(Wire{url}.sayHello()), "1,1,1,1,1,1,2");
}

TEST_F(Admission, ABadMessageChangesNothing) {
  Wire guest{url};
  guest.sayHello();
  const std::string good = R"({"type":"move","number":8,"column":3})";
  for (const auto& [message, reply] : std::vector<std::pair<std::string, std::string>>{
           {R"({"type":"move","number":8,"column":1})", "column 1 is full"},
           {R"({"type":"move","number":8,"column":0})", "no such column"},
           {R"({"type":"move","number":7,"column":3})", "the next move is number 8"},
           {R"({"type":"move","number":8})", "malformed"},
           {R"({"type":"rematch"})", "a guest may send"},
           {R"({"type":"want","change":"undo","seat":1,"moves":7})", "its own seat"},
           {R"({"type":"want","change":"redo","seat":2,"moves":7})", "nothing to redo"},
           {"4", "JSON object"},
           {good, good},
           {good, "not your turn"},
       }) {
    guest.send(message);
    EXPECT_THAT(guest.receive(), HasSubstr(reply)) << message;
  }
  EXPECT_EQ(movesIn(host.finish().out), "1,1,1,1,1,1,2,3");
}

TEST_F(Admission, AnOversizeMessageEndsTheLink) {
  Wire guest{url};
  guest.sayHello();
  guest.send(std::string(5000, ' '));
  EXPECT_EQ(guest.receive(), "closed");
}

TEST_F(Admission, AFloodEndsTheLink) {
  Wire guest{url};
  guest.sayHello();
  for (int sent = 0; sent < 900; ++sent) {
    guest.send("{}");
  }
  std::string reply;
  while ((reply = guest.receive()).find("refused") != std::string::npos) {
  }
  EXPECT_THAT(reply, HasSubstr("too_fast"));
}

TEST_F(Admission, ATokenTakesItsSeatFromALinkThatLingers) {
  Process first = start("connect4 join " + url);
  const std::string wayBack = invitationOf(first);
  Wire second{wayBack};
  second.sayHello();
  first.expectError("taken back from another connection");
  EXPECT_EQ(first.finish().status, 1);
}

TEST_F(Admission, IdleConnectionsStallNothingAndAreCrowdedOut) {
  std::list<Socket> idle;
  for (int count = 0; count < 200; ++count) {
    idle.emplace_back(invitation.port);
  }
  host.send("4 4 4\n");
  EXPECT_THAT(run("connect4 join --quiet " + url, "3 3 3 3").out, EndsWith("(Yellow) wins!\n"));
  EXPECT_EQ(idle.front().exchange(""), "");
}

}  // namespace
}  // namespace connect4::test
