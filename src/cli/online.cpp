#include "connect4/cli/online.hpp"

#include <fmt/format.h>

#include "connect4/cli/exit_status.hpp"
#include "connect4/cli/phrases.hpp"
#include "connect4/cli/resume.hpp"
#include "connect4/cli/session.hpp"
#include "connect4/cli/settings.hpp"
#include "connect4/cli/signals.hpp"
#include "connect4/core/text.hpp"
#include "connect4/net/guest_table.hpp"
#include "connect4/net/host_table.hpp"

namespace connect4::cli {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view kDefaultAddress = "127.0.0.1";
constexpr int kDefaultPort = 4747;

/// The terminal as the network sees it, and input that gives way to news from the network.
class OnlineTerminal final : public net::Frontend, public LineSource {
 public:
  OnlineTerminal(Session& session, Screen& screen, net::Hub& hub)
      : session_(session), screen_(screen), hub_(hub) {}

  bool isInteractive() const override { return session_.isInteractive(); }
  void tell(std::string_view news) override { screen_.aside(fmt::format("{}\n", news)); }

  void onIdle(std::string_view waitingFor) override {
    // A wait for the same thing goes on. Brief ones show nothing.
    const auto now = std::chrono::steady_clock::now();
    if (waitingFor != waitingFor_ || now - lastIdle_ > 1s) {
      waitingFor_ = waitingFor;
      session_.progress().begin(waitingFor_);
    }
    lastIdle_ = now;
    session_.progress().show();
  }

  Line readLine(std::string_view prompt) override {
    waitingFor_.clear();
    LineSource& input = session_.input();
    if (input.hasLine()) {
      return input.readLine(prompt);
    }
    Line line{};
    hub_.serveDuring([&] { line = input.readLine(prompt); }, wakeUp);
    return line;
  }

 private:
  Session& session_;
  Screen& screen_;
  net::Hub& hub_;
  std::string waitingFor_;
  std::chrono::steady_clock::time_point lastIdle_;
};

int portFrom(const Arguments& arguments) {
  return boundedFrom("--port", arguments.port, 0, 65535).value_or(kDefaultPort);
}

std::string invitationText(const net::Invitation& invitation, std::string_view program) {
  const bool isLocal = invitation.host.starts_with("127.") || invitation.host == "::1";
  const std::string advice =
      isLocal ? fmt::format(
                    "That works on this machine only. From another, first open a tunnel:\n"
                    "  ssh -N -L {} USER@THIS_MACHINE\n"
                    "or host with --listen 0.0.0.0 on a network you trust: the link is not "
                    "encrypted.\n",
                    shellQuoted(fmt::format("{}:{}", invitation.port, invitation.authority())))
              : "The link is not encrypted. Off a network you trust, use an SSH tunnel instead.\n";
  return fmt::format("Guests join with:\n  {} join {}\n{}", program, shellQuoted(invitation.url()),
                     advice);
}

Narrator::Launcher hostCommand(const Arguments& arguments, const net::OnlineTable& table) {
  std::string command = shellQuoted(arguments.program) + " host";
  command += arguments.listen ? " --listen " + shellQuoted(*arguments.listen) : "";
  command += arguments.port ? fmt::format(" --port {}", portFrom(arguments)) : "";
  return {command + (table.ownSeat() > 0 ? fmt::format(" --seat {}", table.ownSeat() + 1) : "")};
}

}  // namespace

int host(const Arguments& arguments, Screen& screen) {
  const int port = portFrom(arguments);
  const std::string address = arguments.listen.value_or(std::string(kDefaultAddress));
  if (address.empty() || !isPrintable(address)) {
    throw UsageError(fmt::format("--listen: '{}' is not an address", excerpt(address)));
  }
  Session session{arguments, screen};
  Match match{gameFrom(arguments)};
  std::vector<Player> others = match.game().players();
  const int seat =
      boundedFrom("--seat", arguments.seat, 1, match.game().rules().players()).value_or(1) - 1;
  others.erase(others.begin() + seat);
  if (!hasHuman(others)) {
    throw UsageError("the computer leaves no seat for a guest; change --players or --computer");
  }

  net::Hub hub;
  const std::string invitation =
      invitationText(hub.listen(address, port), shellQuoted(arguments.program));
  OnlineTerminal terminal{session, screen, hub};
  net::HostTable table{match, session.computer(), hub, terminal, seat};
  session.progress().setChore([&] { table.keepUp(); });
  Narrator narrator{screen, [&] { return hostCommand(arguments, table); }};
  return session.play(table, terminal, narrator, invitation);
}

int join(const Arguments& arguments, Screen& screen) {
  net::Invitation invitation;
  std::optional<std::string> name;
  try {
    invitation = net::Invitation::parse(arguments.operands.at(0));
    if (arguments.name) {
      checkName(name.emplace(trimmed(*arguments.name)));
    }
  } catch (const Refusal& refusal) {
    throw UsageError(refusal.what());
  }

  Session session{arguments, screen};
  net::Hub hub;
  OnlineTerminal terminal{session, screen, hub};
  net::Admission admission = net::knock(hub, terminal, invitation, name);
  const std::string rejoin = fmt::format("{} join {}", shellQuoted(arguments.program),
                                         shellQuoted(admission.invitation.url()));
  Match match{Game{}};
  net::GuestTable table{match, hub, terminal, std::move(admission)};

  // To host a game that still has its host would split it in two.
  using Host = net::GuestTable::Host;
  Narrator narrator{screen, [&] {
                      return table.host() == Host::THERE ? Narrator::Launcher{rejoin, false}
                                                         : hostCommand(arguments, table);
                    }};
  const int status =
      session.play(table, terminal, narrator,
                   fmt::format("You are {}. To take your seat again:\n  {}\n",
                               labelOf(match.game().players()[table.ownSeat()]), rejoin));
  if (table.host() == Host::OUT_OF_REACH && !match.game().isOver()) {
    screen.aside(
        fmt::format("If only the way to the host was lost, use this instead:\n  {}\n", rejoin));
  }
  return status;
}

}  // namespace connect4::cli
