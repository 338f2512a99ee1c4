// The real guest, against hosts that do not behave.

#include "connect4/core/document.hpp"
#include "support/games.hpp"
#include "wire.hpp"

namespace connect4::test {
namespace {

std::string welcome(int protocol = 1, int seat = 2) {
  return R"({"type":"welcome","token":"t","away":[],"wins":[0,0],"draws":0,"protocol":)" +
         std::to_string(protocol) + R"(,"seat":)" + std::to_string(seat) + "}";
}

class Guest : public NetworkTest {
 protected:
  /// What a guest does when the host answers its hello with these messages.
  Outcome after(const std::vector<std::string>& messages) {
    Wire host;
    Process guest = start("connect4 join --json " + host.url());
    EXPECT_THAT(host.receive(), HasSubstr("hello"));
    for (const std::string& message : messages) {
      host.send(message);
    }
    EXPECT_EQ(host.receive(), "closed");
    Outcome outcome = guest.finish();
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, Not(HasSubstr("\x1b")));
    return outcome;
  }

  std::string document = toDocument(gameAfter("111111"));
};

TEST_F(Guest, ChecksTheWelcome) {
  EXPECT_THAT(after({welcome(2)}).err, HasSubstr("protocol version 2"));
  EXPECT_THAT(after({welcome(1, 3), document}).err, HasSubstr("no person has seat 3"));
  document.replace(document.find("Player 1"), 1, "\\u001b");
  EXPECT_THAT(after({welcome(), document}).err, HasSubstr("control characters"));
}

TEST_F(Guest, ChecksEveryMessageAndKeepsTheGame) {
  for (const auto& [message, cause] : std::vector<std::pair<std::string, std::string>>{
           {R"({"type":"move","number":7,"column":1})", "column 1 is full"},
           {R"({"type":"move","number":6,"column":2})", "move 6 came after move 6"},
           {R"({"type":"presence","seat":1,"name":"\u001b[2J","present":true})", "\"name\""},
           {R"({"type":"presence","seat":1,"name":"","present":true})", "is empty"},
           {R"({"type":"want","change":"new","seat":9,"moves":6})", "seat 9"},
           {R"({"type":"rematch"})", "without consent"},
           {R"({"type":"undone","moves":5})", "without consent"},
           {welcome(), "out of place"},
       }) {
    const Outcome outcome = after({welcome(), document, message});
    EXPECT_THAT(outcome.err, HasSubstr(cause));
    EXPECT_THAT(outcome.err, HasSubstr("connect4 host --seat 2 --moves 111111"));
    EXPECT_EQ(outcome.out, document + '\n');
  }
}

TEST_F(Guest, ReconnectsAndRepeatsAMoveThatWasLost) {
  Wire host;
  Process guest = start("connect4 join " + host.url());
  guest.send("5\n");
  for (int connection = 0; connection < 2; ++connection) {
    EXPECT_THAT(host.receive(), HasSubstr("hello"));
    host.send(welcome());
    host.send(toDocument(gameAfter("4")));
    EXPECT_EQ(host.receive(), R"({"type":"move","number":2,"column":5})");
    host.hangUp();
    EXPECT_EQ(host.receive(), "closed");
  }
}

}  // namespace
}  // namespace connect4::test
