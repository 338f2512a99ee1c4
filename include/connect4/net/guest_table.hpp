#pragma once

#include <optional>
#include <string>

#include "connect4/net/online_table.hpp"

namespace connect4::net {

/// What a host gives to someone it lets in, checked.
struct Admission {
  LinkId link;
  /// With the seat's token.
  Invitation invitation;
  Welcome welcome;
  Game game;
};

/// Throws `ConnectionError`.
Admission knock(Hub& hub, Frontend& frontend, Invitation invitation,
                const std::optional<std::string>& name);

/// The end that follows the host. Even its own moves are played only when the host reports them.
/// Losing the host during a game throws `ConnectionError`.
class GuestTable final : public OnlineTable {
 public:
  enum class Host { THERE, OUT_OF_REACH, GONE };

  GuestTable(Match& match, Hub& hub, Frontend& frontend, Admission admission);

  void request(Request change) override;

  Host host() const { return host_; }

 private:
  MoveSource& sourceToAsk(MoveSource& person) override;
  void handle(const Event& event) override;
  void decline() override { send(Decline{ownSeat_ + 1}); }
  bool awaitsReply() const override { return unanswered_.has_value(); }
  Choice standBy() override;

  void settleIn(Admission admission);
  void reconnect();
  [[noreturn]] void giveUpOn(const Refusal& fault);
  void loseHost(Host host, const std::string& cause);
  void send(const Message& message);
  void checkAgreedTo(Request change) const;

  void hear(const Move& move);
  void hear(const Refused& refused);
  void hear(const Presence& presence);
  void hear(const Want& want);
  void hear(const Decline& decline);
  void hear(const Undone& undone);
  void hear(const Rematch& rematch);
  void hear(const Goodbye& goodbye);
  static void hear(const auto& /*other*/) { throw Refusal("a message out of place"); }

  Invitation invitation_;
  std::optional<LinkId> link_;
  std::optional<Message>
      unanswered_;  // The host answers each message, and the next waits for that.
  Host host_ = Host::THERE;
};

}  // namespace connect4::net
