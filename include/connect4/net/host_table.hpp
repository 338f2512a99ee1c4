#pragma once

#include <chrono>
#include <map>
#include <string>
#include <vector>

#include "connect4/net/online_table.hpp"

namespace connect4::net {

/// The end whose game is the truth. It plays one seat, or watches if that is the computer's.
class HostTable final : public OnlineTable {
 public:
  /// Every other human seat is for a guest. `hub` must be listening.
  HostTable(Match& match, MoveSource& computer, Hub& hub, Frontend& frontend, int ownSeat);
  /// Says goodbye to the guests.
  ~HostTable() override;

  void request(Request change) override;
  /// Serves the guests while the computer thinks. The position does not change.
  void keepUp();

 private:
  /// Messages that a guest may send besides those that change the game: a store that refills.
  class Allowance {
   public:
    bool spend();
    void refund() { ++left_; }

   private:
    static constexpr double kMost = 200;
    static constexpr double kPerSecond = 20;

    double left_ = kMost;
    std::chrono::steady_clock::time_point lastSpent_;
  };

  struct Guest {
    /// Empty until the seat is taken.
    std::string token;
    std::optional<LinkId> link;
    Allowance allowance;
  };

  MoveSource& sourceToAsk(MoveSource& person) override;
  void handle(const Event& event) override;
  void decline() override { declineFor(ownSeat_); }

  void greet(LinkId link, const std::string& token, std::string_view text);
  std::optional<int> seatWithToken(const std::string& token) const;
  std::optional<int> freeSeatFor(const Hello& hello) const;
  void seatGuest(int seat, LinkId link, const std::string& name);
  void dismiss(LinkId link, std::string code, std::string reason);
  void markAway(int seat);

  void hear(int seat, LinkId link, const Message& message);
  void wantFor(int seat, Request change);
  void declineFor(int seat);
  void carryMotion();

  void broadcast(const Message& message);
  void onMove(const Match& match) override;
  void onStep(const Match& match, int steps) override;
  void onRematch(const Match& match, const Game& previous) override;

  std::vector<Guest> guests_;               // By seat.
  std::map<LinkId, std::string> arrivals_;  // Links yet to say hello, with the token each showed.
};

}  // namespace connect4::net
