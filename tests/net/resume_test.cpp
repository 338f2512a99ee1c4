#include <list>

#include "support/any_setup.hpp"
#include "wire.hpp"

namespace connect4::test {
namespace {

using SharedResume = NetworkTest;

// Before or after a rematch, whether the game is dropped by `new` or by the host leaving.
TEST_F(SharedResume, EveryoneGetsTheSameGameAndTheirOwnSeat) {
  EXPECT_TRUE(checkBriefly([&] {
    const AnySetup setup;
    write("labels", setup.labels);
    const int hostSeat = anyOf(1, setup.players);
    std::list<Process> ends;
    std::vector<Process*> bySeat(setup.players);
    Process& host = ends.emplace_back(
        "exec " + (kHost + setup.flags) + " --seat " + std::to_string(hostSeat), folder());
    const std::string url = invitationOf(host);
    for (int seat = 1; seat <= setup.players; ++seat) {
      bySeat[seat - 1] =
          seat == hostSeat
              ? &host
              : &ends.emplace_back("exec connect4 join --seat " + std::to_string(seat) + ' ' + url,
                                   folder());
      if (seat != hostSeat) {
        host.expectError("has joined");
      }
    }
    const auto askForRematch = [&] {
      for (Process& end : ends) {
        end.send("new\n");
      }
    };

    std::string script;
    if (anyOf(0, 1) == 0) {
      script = "new\n3\n";
      askForRematch();
      std::ranges::rotate(bySeat, bySeat.begin() + 1);
      bySeat.front()->send("3\n");
      for (Process& end : ends) {
        end.expect("plays column 3");
      }
    }
    anyOf(0, 1) == 0 ? askForRematch() : host.signal(SIGTERM);

    const std::string local = resumeCommandIn(run("connect4" + setup.flags, script).out);
    for (int seat = 1; seat <= setup.players; ++seat) {
      Process& end = *bySeat[seat - 1];
      end.expect("To resume:\n  ");
      RC_ASSERT(end.expect("\n") == std::string("connect4 host") +
                                        (&end == &host ? " --port 0" : "") +
                                        (seat > 1 ? " --seat " + std::to_string(seat) : "") +
                                        local.substr(local.find(' ')) + '\n');
    }
  }));
}

}  // namespace
}  // namespace connect4::test
