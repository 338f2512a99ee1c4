#include <csignal>

#include "connect4/core/words.hpp"
#include "support/games.hpp"
#include "wire.hpp"

namespace connect4::test {
namespace {

using SharedGame = NetworkTest;
using namespace std::string_literals;

TEST_F(SharedGame, TwoScriptsPlayToTheEnd) {
  Process host = start(kHost + "--json --names Ann"s);
  host.send("4 5\n6 7\n");
  const Outcome guest = run("connect4 join --json --name Zoë " + invitationOf(host), "4 5 6");
  EXPECT_EQ(guest.status, 0);
  EXPECT_EQ(guest.out, run("connect4 --json --names Ann,Zoë", kRedWins).out);
  const Outcome hosted = host.finish();
  EXPECT_EQ(hosted.status, 0);
  EXPECT_EQ(hosted.out, guest.out);
}

TEST_F(SharedGame, ThreeSeatsAndAComputer) {
  Process host = start(kHost + "--json --players 4 --connect 2 --cols 40 --computer 4=easy"s);
  const std::string join = "connect4 join --json " + invitationOf(host);
  Process second = start(join);
  invitationOf(second);
  Process third = start(join);
  second.send("20\n");
  third.send("30\n");
  host.send("10\n10\n");  // The computer can block only one of the cells that would win.
  const std::string document = third.finish().out;
  EXPECT_THAT(document,
              testing::ContainsRegex(R"(:.10,20,30,[0-9]+,10.,"state":"win","winner":1)"));
  EXPECT_EQ(second.finish().out, document);
  EXPECT_EQ(host.finish().out, document);
}

TEST_F(SharedGame, AGuestKilledAtEveryMoveGetsItsSeatBack) {
  Process host = start(kHost);
  std::string url = invitationOf(host);
  Words moves{kDraw};
  for (int move = 0; move < 42; ++move) {
    Process guest = start("connect4 join " + url);
    url = invitationOf(guest);
    const std::string column{moves.next()};
    (move % 2 == 0 ? host : guest).send(column + '\n');
    host.expect("plays column " + column);
  }
  EXPECT_THAT(host.finish().out, EndsWith("a draw.\n"));
}

TEST_F(SharedGame, WhenTheHostGoesTheGuestCanResume) {
  {
    Process host = start(kHost + "--names Ann"s);
    Process guest = start("connect4 join --name Bo " + invitationOf(host));
    host.send("4\n");
    guest.send("save game\n5\n");
    guest.expect("plays column 5");
    host.signal(SIGINT);
    const Outcome outcome = guest.finish();
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("host has left"));
    EXPECT_EQ(resumeCommandIn(outcome.out), "connect4 host --seat 2 --names Ann,Bo --moves 45");
  }
  Process host = start(kHost + "--load game --json"s);
  EXPECT_EQ(run("connect4 join --json " + invitationOf(host)).out, read("game"));
}

TEST_F(SharedGame, AResumedGameKeepsEveryoneInTheirSeat) {
  Process host = start(kHost + "--seat 2 --names Ann,Bo --moves 45 --json"s);
  host.send("2\n");
  EXPECT_EQ(run("connect4 join --json --name Ann " + invitationOf(host), "1").out,
            run("connect4 --json --names Ann,Bo --moves 4512").out);
}

TEST_F(SharedGame, AGuestWhoLeavesIsToldHowToRejoin) {
  Process host = start(kHost + "--moves 4"s);
  const std::string rejoin =
      resumeCommandIn(run("connect4 join " + invitationOf(host), "quit").out);
  EXPECT_EQ(movesIn(run(rejoin + " --json").out), "4");
}

TEST_F(SharedGame, ScriptsMayPlayManyRematches) {
  std::string script;
  for (int round = 0; round < 300; ++round) {
    script += "1 1 1 1\nnew\n2 2 2\nnew\n";
  }
  Process host = start(kHost + "--json"s);
  host.send(script + "1 1 1 1\n");
  const Outcome guest = run("connect4 join --json " + invitationOf(host),
                            "2 2 2\nnew\n" + script.substr(0, script.rfind("new")));
  EXPECT_EQ(guest.status, 0) << guest.err;
  EXPECT_EQ(movesIn(guest.out), "1,2,1,2,1,2,1");
}

TEST_F(SharedGame, UndoRedoAndRematchNeedConsent) {
  Process host = start(kHost + "--moves 12"s);
  Process guest = start("connect4 join " + invitationOf(host));
  host.expectError("has joined");
  for (const std::string answer : {"no", "yes"}) {
    host.send("undo\n");
    guest.expectError("asks for an undo");
    guest.send(answer + '\n');
  }
  host.expectError("Player 2 declines an undo");
  guest.expect("Undid 1 move");

  guest.send("redo\n");
  host.send("yes\n");
  host.expect("Redid 1 move");
  host.send("new\n");
  guest.send("new\n7\n");
  host.expect("Player 2 (Red) plays column 7");
  host.send("6\n");
  guest.expect("Player 1 (Yellow) plays column 6");
}

TEST_F(SharedGame, AReviewServesTheTableAndOutlivesTheHost) {
  Process host = start(kHost + "--moves 443321"s);
  Process guest = startInTerminal("connect4 join " + invitationOf(host));
  host.expectError("has joined");
  guest.send("review\r");
  guest.expect("can be reviewed once it is over");
  host.send("5\n");
  guest.expect("Rematch?");
  guest.send("review\r");
  guest.expect("Turning point: move 4");

  host.send("new\n");
  guest.expect("To answer, go");
  host.signal(SIGTERM);
  guest.expect("The table is closed");
  guest.send("back\r");
  EXPECT_THAT(guest.expect("Game over (review, save, quit): "), Not(HasSubstr("Rematch?")));
}

TEST_F(SharedGame, AScriptThatOnlyPlaysOnDeclines) {
  Process host = start(kHost + "--moves 12 --json"s);
  Process guest = start("connect4 join --json " + invitationOf(host));
  host.expectError("has joined");
  guest.send("4\n");
  host.send("undo\n3\n");
  EXPECT_EQ(movesIn(host.finish().out), "1,2,3,4");
}

TEST_F(SharedGame, RefusalsReachOnlyWhoeverErred) {
  Process host = start(kHost + "--moves 111111"s);
  host.send("hint\nundo\n2\n2\n");
  const std::string url = invitationOf(host);
  host.expectError("no advice");
  host.expectError("Player 2 is not here to agree");
  const Outcome guest =
      expectFailure("connect4 join --json " + url, "1 4\nanalyze\nsave game\nload game\n3", 1,
                    "line 1: '1': column 1 is full; the rest of the line");
  EXPECT_THAT(guest.err, AllOf(HasSubstr("no advice"), HasSubstr("cannot be replaced")));
  EXPECT_EQ(movesIn(guest.out), "1,1,1,1,1,1,2,3,2");
  host.signal(SIGINT);
  EXPECT_THAT(host.finish().err, Not(HasSubstr("full")));
}

TEST_F(SharedGame, NewsArrivesWhileAPersonTypes) {
  Process host = start(kHost + "--names Ann"s);
  Process guest = startInTerminal("connect4 join " + invitationOf(host));
  guest.expect("Waiting for Ann: ");
  guest.send("4\r");
  guest.expect("not your turn");
  guest.expect("Waiting for Ann: ");
  guest.send("5");
  guest.expect("5");
  host.send("4\n");
  guest.expect("column 1-7: ");
  guest.send("\r");
  host.expect("plays column 5");
  host.finish();
  EXPECT_EQ(guest.finish().status, 1);
  EXPECT_TRUE(guest.terminalIsCooked());
}

TEST_F(SharedGame, GuestsAreServedWhileTheComputerThinks) {
  Process host = start(kHost + "--rows 9 --cols 9 --computer 1=perfect --think 9999"s);
  Process guest = start("connect4 join " + invitationOf(host));
  guest.expect("  8  9\n");
  guest.signal(SIGKILL);
  host.expectError("has left");
}

TEST_F(SharedGame, GuestsOfAResumedGameGetTheirOwnSeatsOrAreAsked) {
  Process host = start(kHost + "--players 3 --seat 2 --names Ann,Bo,Cy --moves 1234"s);
  const std::string join = "connect4 join " + invitationOf(host);
  expectFailure(join, "", 1, "which seat is yours? Join with --seat 1 (Ann) or --seat 3 (Cy)");
  Process cy = start(join + " --name cy");
  cy.expectError("You are Cy (Green)");
  expectFailure(join + " --name Cy", "", 1, "--seat 1 (Ann)");
  start(join).expectError("You are Ann (Red)");
}

TEST_F(SharedGame, BothEndsCountALoadedResultAlike) {
  run("connect4 --moves 1212121 --json > won");
  Process host = start(kHost + "--load won"s);
  Process guest = start("connect4 join " + invitationOf(host));
  guest.send("new\n");
  host.expectError("asks for a new game");
  host.send("new\n");
  EXPECT_THAT(guest.expect("New game"), HasSubstr("Player 1: 0 wins"));
  EXPECT_THAT(host.expect("New game"), HasSubstr("Player 1: 0 wins"));
}

TEST_F(SharedGame, ABotPlaysAtTheHostAndNeverAtAGuest) {
  Process host = start(kHost + "--players 3 --bot '3=while read -r line; do echo 6; done'"s);
  Process guest = start("connect4 join " + invitationOf(host));
  host.send("1\n");
  guest.send("2\n");
  guest.expect("plays column 7");
  host.send("undo\n");
  guest.send("yes\nsave game\n");
  guest.expect("Undid 2 moves");
  guest.expect("Saved");
  host.signal(SIGINT);
  EXPECT_THAT(resumeCommandIn(host.finish().out), HasSubstr("--bot 3='while"));
  guest.expectError("the host has left");
  EXPECT_EQ(resumeCommandIn(guest.finish().out), "connect4 host --seat 2 --players 3 --moves 1");
  EXPECT_EQ(read("game"), run("connect4 --players 3 --moves 1 --json").out);
}

TEST_F(SharedGame, TheInvitationForEveryNetworkHasAnAddress) {
  Process host = start(kHost + "--listen 0.0.0.0"s);
  const std::string address = net::Invitation::parse(invitationOf(host)).host;
  EXPECT_THAT(address, testing::MatchesRegex("[1-9][0-9]*(\\.[0-9]+){3}"));
}

}  // namespace
}  // namespace connect4::test
