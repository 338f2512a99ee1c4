#pragma once

#include <map>
#include <utility>

#include "net/protocol.hpp"
#include "net/transport/hub.hpp"
#include "play/peers.hpp"

namespace connect4::net {

/// The end whose match is the truth. It plays one seat, or watches if that is the computer's.
class Host final : public Peers {
 public:
  /// Every other human seat is for a guest. `hub` must be listening. Guests are told
  /// `thinkSeconds`, so that they can resume the game with the same computer.
  Host(Match& match, Hub& hub, int ownSeat, std::optional<double> thinkSeconds = {});
  /// Says goodbye to the guests.
  ~Host() override;

  Lobby& lobby() override { return lobby_; }
  std::optional<News> poll() override;
  void proposeMove(int column) override { acceptMove(ownSeat(), {game().moveCount(), column}); }
  std::optional<int> takeMove() override { return std::exchange(acceptedColumn_, std::nullopt); }
  void announceMove() override;
  void request(Request request) override;
  void decline() override { declineFor(ownSeat()); }

 private:
  /// A token bucket for a guest's messages, other than those that change the game.
  class RateLimit {
   public:
    bool spend();
    void refund() { ++tokens_; }

   private:
    static constexpr double kCapacity = 200;
    static constexpr double kPerSecond = 20;

    double tokens_ = kCapacity;
    std::chrono::steady_clock::time_point lastSpent_;
  };

  struct Guest {
    std::string token;
    std::optional<LinkId> link;
    RateLimit rateLimit;
    bool hasHeartbeat = false;
    /// The seat's name before this guest came. Set until the guest is known to have its token.
    std::optional<std::string> formerName;
  };

  const Game& game() const { return match_.game(); }
  int ownSeat() const { return lobby_.seating.ownSeat(); }

  void handle(const Event& event);
  void greet(LinkId link, const std::string& token, std::string_view text);
  std::optional<int> seatWithToken(const std::string& token) const;
  void admit(int seat, LinkId link, const Hello& hello);
  Welcome welcomeFor(int seat) const;
  void dismiss(LinkId link, Goodbye goodbye);
  void markAway(int seat);

  void receive(int seat, const Message& message);
  void acceptMove(int seat, Move move);
  void wantFor(int seat, Request request);
  void declineFor(int seat);
  void grant(Request request);
  void broadcast(const Message& message);

  Match& match_;
  Hub& hub_;
  Lobby lobby_;
  std::optional<double> thinkSeconds_;
  std::optional<int> acceptedColumn_;
  std::vector<Guest> guests_;               // By seat.
  std::map<LinkId, std::string> arrivals_;  // Links yet to say hello, with the token each showed.
};

}  // namespace connect4::net
