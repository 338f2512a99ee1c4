#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "connect4/net/hub.hpp"
#include "connect4/net/protocol.hpp"
#include "connect4/net/remote_move_source.hpp"
#include "connect4/play/table.hpp"

namespace connect4::net {

/// What a table needs of the terminal at its own end.
class Frontend {
 public:
  virtual ~Frontend() = default;

  /// A person may type at any time. A script is read only when the table needs its word.
  virtual bool isInteractive() const = 0;
  virtual void tell(std::string_view news) = 0;
  /// Called often while only the network is awaited. Throws to stop waiting.
  virtual void onIdle(std::string_view waitingFor) = 0;
};

/// What the host's and a guest's end of a game have in common: one seat at this keyboard, the
/// others elsewhere, and changes that need everyone's consent.
class OnlineTable : public Table, protected MatchListener {
 public:
  int ownSeat() const { return ownSeat_; }

  void answer(bool agrees) final;
  void load(Game game) final;
  void checkAdviceAllowed() const final;
  std::optional<std::string> waitingFor() const final;

 protected:
  /// A change that has been asked for, and the seats that want it.
  struct Motion {
    Request change;
    std::set<int> agreed;
  };

  /// Asks the person for a column only when one can be played.
  class OwnSeat final : public MoveSource {
   public:
    explicit OwnSeat(OnlineTable& table) : table_(table) {}

    void seat(MoveSource& person) { person_ = &person; }
    Choice chooseColumn(const Game& game) override;
    void onRefused(const Refusal& refusal) override { person_->onRefused(refusal); }

   private:
    OnlineTable& table_;
    MoveSource* person_ = nullptr;
    std::optional<int> heldColumn_;  // Read from a script before its turn.
  };

  OnlineTable(Match& match, MoveSource* computer, Hub& hub, Frontend& frontend, int ownSeat);

  /// Handles the events that have arrived, up to a move.
  void serve();
  virtual void handle(const Event& event) = 0;
  virtual void decline() = 0;
  /// Whether something sent has still to be answered.
  virtual bool awaitsReply() const { return false; }
  /// Passes the time until there is an event or the person does something other than move.
  virtual Choice standBy() { return own_.chooseColumn(game()); }

  const Game& game() const { return match().game(); }
  const std::string& nameAt(int seat) const { return game().players().at(seat).name; }
  bool isTurnOf(int seat) const;
  bool isAsked() const;

  /// Each records a change at the table and tells the person.
  void noteWant(int seat, Request change);
  void noteDecline(int seat);
  void notePresence(int seat, const std::string& name, bool present);

  void onMove(const Match& match) override;
  void onStep(const Match& match, int steps) override;
  void onRematch(const Match& match, const Game& previous) override;

  Hub& hub_;
  Frontend& frontend_;
  int ownSeat_;
  std::set<int> away_;
  std::optional<Motion> motion_;
  OwnSeat own_{*this};
  RemoteMoveSource remote_{[this] { return standBy(); }};
};

}  // namespace connect4::net
