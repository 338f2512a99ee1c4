#pragma once

#include <utility>

#include "net/protocol.hpp"
#include "net/transport/hub.hpp"
#include "play/peers.hpp"

namespace connect4::net {

/// The end that follows the host. Even its own moves are played only when the host reports them.
/// `poll` throws `ConnectionError` if it cannot join, or loses the host during a game.
class Guest final : public Peers {
 public:
  /// Starts to join. `match` becomes the host's once `hasJoined`.
  Guest(Match& match, Hub& hub, Invitation invitation, Hello hello);

  bool hasJoined() const { return hasJoined_; }
  /// With the seat's token.
  const Invitation& invitation() const { return invitation_; }
  /// Whether the host may still be there, though it could not be reached again.
  bool isHostOutOfReach() const { return isHostOutOfReach_; }
  std::optional<double> hostsThinkSeconds() const { return welcome_.think; }

  Lobby& lobby() override { return lobby_; }
  std::optional<News> poll() override;
  void proposeMove(int column) override;
  std::optional<int> takeMove() override { return std::exchange(reportedColumn_, std::nullopt); }
  void announceMove() override { lobby_.noteMove(); }
  void request(Request request) override { send(Want{request, ownSeat(), game().moveCount()}); }
  void decline() override { send(Decline{ownSeat()}); }

 private:
  enum class Stage { CONNECTING, AWAITING_WELCOME, AWAITING_GAME, PLAYING, CLOSED };

  const Game& game() const { return match_.game(); }
  int ownSeat() const { return lobby_.seating.ownSeat(); }

  void handle(const Event& event);
  void dial(Timeouts::Duration delay);
  void readWelcome(const Message& message);
  void sitDown(Game game);
  void failToJoin(const std::string& cause, bool isUnreachable = false);
  void loseHost(const std::string& cause);
  void send(const Message& message);
  void grantIfAgreed(Request request);

  void receive(const Move& move);
  void receive(const Refused& refused);
  void receive(const Presence& presence);
  void receive(const Want& want);
  void receive(const Decline& decline);
  void receive(const Undone& undone);
  void receive(const Rematch& /*rematch*/) { grantIfAgreed(Request::REMATCH); }
  void receive(const Goodbye& goodbye);
  static void receive(const auto& /*other*/) { throw Refusal("a message out of place"); }

  Match& match_;
  Hub& hub_;
  Lobby lobby_;
  Invitation invitation_;
  Hello hello_;
  Welcome welcome_;
  LinkId link_ = 0;
  Stage stage_ = Stage::CONNECTING;
  bool hasJoined_ = false;
  bool isHostOutOfReach_ = false;
  std::chrono::steady_clock::time_point lostAt_;
  std::optional<Message>
      unanswered_;  // The host answers each message, and the next waits for that.
  std::optional<int> reportedColumn_;
  std::optional<std::string> refusal_;
};

}  // namespace connect4::net
