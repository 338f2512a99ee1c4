#include "net/host.hpp"

#include <fmt/format.h>

#include "cli/exit_status.hpp"
#include "cli/options/game_setup.hpp"
#include "cli/sitting.hpp"
#include "cli/subcommands/subcommands.hpp"
#include "connect4/core/text.hpp"

namespace connect4::cli {
namespace {

constexpr int kDefaultPort = 4747;

std::string invitationText(const net::Invitation& invitation, const Launcher& launcher) {
  const bool isLocal = invitation.host.starts_with("127.") || invitation.host == "::1";
  const std::string advice =
      isLocal ? fmt::format(
                    "That works on this machine only. From another, first open a tunnel:\n"
                    "  ssh -N -L {} USER@THIS_MACHINE\n"
                    "or host with --listen 0.0.0.0 on a network you trust: the link is not "
                    "encrypted.\n",
                    shellQuoted(fmt::format("{}:{}", invitation.port, invitation.authority())))
              : "The link is not encrypted. Off a network you trust, use an SSH tunnel instead.\n";
  return fmt::format("Guests join with:\n  {}\n{}", launcher.join(invitation.url()), advice);
}

}  // namespace

int run(const HostOptions& options, Streams& streams) {
  const std::string address = options.listen.value_or("127.0.0.1");
  if (address.empty() || !isPrintable(address)) {
    throw UsageError(fmt::format("--listen: '{}' is not an address", excerpt(address)));
  }
  auto [match, kept, remark] = startFrom(options.game);
  const int seat = options.seat.value_or(0);
  if (const int seats = match.game().rules().players(); seat >= seats) {
    throw UsageError(fmt::format("--seat: must be from 1 to {}", seats));
  }
  if (Seating{match.game(), seat}.awaySeats().empty()) {
    throw UsageError(
        "the computer leaves no seat for a guest; change --players, --computer or --bot");
  }

  net::Hub hub;
  const net::Invitation invitation = hub.listen(address, options.port.value_or(kDefaultPort));
  net::Host host{match, hub, seat, options.engine.thinkSeconds};
  Terminal terminal{streams, options.console, HOST, std::bind_front(&net::Hub::wait, &hub)};
  terminal.printError(remark);
  Computer computer{computerFrom(options.engine, options.game.bots), terminal.poller()};
  const Launcher launcher{options.console.program, options.engine, options.game.bots,
                          options.listen, options.port};
  Session session{.console = terminal,
                  .match = match,
                  .computer = &computer,
                  .peers = &host,
                  .role = HOST,
                  .isStrict = options.console.strict,
                  .launcher = launcher,
                  .greeting = invitationText(invitation, launcher)};
  const int status = playOn(terminal, session, std::move(kept));
  streams.out.flush();  // Before the goodbyes, which may take a moment.
  return status;
}

}  // namespace connect4::cli
