#include <fmt/format.h>

#include "cli/exit_status.hpp"
#include "cli/options/game_setup.hpp"
#include "cli/sitting.hpp"
#include "cli/subcommands/subcommands.hpp"
#include "cli/view/phrases.hpp"
#include "connect4/core/text.hpp"
#include "net/guest.hpp"

namespace connect4::cli {

int run(const JoinOptions& options, Streams& streams) {
  net::Invitation invitation;
  net::Hello hello{.seat = options.seat};
  try {
    invitation = net::Invitation::parse(options.url);
    if (options.name) {
      checkName(hello.name.emplace(trimmed(*options.name)));
    }
  } catch (const Refusal& refusal) {
    throw UsageError(refusal.what());
  }

  Match match{Game{}};
  net::Hub hub;
  net::Guest guest{match, hub, invitation, hello};
  Terminal terminal{streams, options.console, GUEST, std::bind_front(&net::Hub::wait, &hub)};
  while (!guest.hasJoined()) {
    terminal.wait("Connecting to " + invitation.authority(), {});
    guest.poll();
  }

  Launcher launcher{options.console.program};
  if (const auto think = guest.hostsThinkSeconds(); think > 0 && think <= kMaxThinkSeconds) {
    launcher.engine.thinkSeconds = think;
  }
  const std::string rejoin = launcher.join(guest.invitation().url());
  const Player& player = match.game().players()[guest.lobby().seating.ownSeat()];
  Computer coach{computerFrom(launcher.engine), terminal.poller()};
  Session session{.console = terminal,
                  .match = match,
                  .computer = &coach,
                  .peers = &guest,
                  .role = GUEST,
                  .isStrict = options.console.strict,
                  .launcher = launcher,
                  .greeting = fmt::format("You are {}. To take your seat again:\n  {}\n",
                                          labelOf(player), rejoin)};
  const int status = playOn(terminal, session, nullptr);
  if (guest.isHostOutOfReach() && !match.game().isOver()) {
    terminal.printError(
        fmt::format("If only the way to the host was lost, use this instead:\n  {}\n", rejoin));
  }
  streams.out.flush();  // Before the goodbye, which may take a moment.
  return status;
}

}  // namespace connect4::cli
