#pragma once

#include <deque>
#include <variant>

#include "play/consent.hpp"
#include "play/seating.hpp"

namespace connect4 {

/// A change to draw, or a sentence about the other players.
using News = std::variant<Change, std::string>;

/// "an undo", "a redo" or "a new game".
std::string_view nounFor(Request request);

/// What the host and each guest know alike of a shared match: who is there, what has been asked
/// for, and what the person here has not been told yet. It knows nothing of sockets.
class Lobby {
 public:
  Lobby(Match& match, int ownSeat) : seating(match.game(), ownSeat), match_(match) {}

  const Game& game() const { return match_.game(); }
  const std::string& nameAt(int seat) const { return game().players().at(seat).name; }

  bool isTurnOf(int seat) const;
  /// Throws `Refusal` unless `isTurnOf(seat)`.
  void checkTurnOf(int seat) const;
  /// Whether the person here is asked for consent.
  bool isAsked() const { return consent.isAwaitedFrom(game().players()[seating.ownSeat()]); }
  /// Whether the match cannot go on before this seat says something.
  bool isWaitingFor(int seat) const;
  /// Whether the player to move has left, and has not come back in the time allowed.
  bool isStranded() const;

  // Each of these records what has happened, and adds it to the news.
  void noteWant(int seat, Request request);
  void noteDecline(int seat);
  void notePresence(int seat, const std::string& name, bool isPresent, bool isKept = true);
  void noteChange(const Change& change);
  /// For a move, which is drawn by whoever played it.
  void noteMove();

  void tell(News news) { news_.push_back(std::move(news)); }
  bool hasNews() const { return !news_.empty(); }
  std::optional<News> takeNews();

  Seating seating;
  Consent consent;
  /// How long a player who has left is expected back.
  std::chrono::milliseconds absenceAllowed{};
  /// A guest's: whether the host has still to answer, and the way back in while there is a host.
  bool isWaitingForHost = false;
  std::optional<std::string> rejoinUrl;
  /// Whether the host has gone for good, so that the game can no longer change.
  bool isClosed = false;

 private:
  Match& match_;
  std::deque<News> news_;
};

}  // namespace connect4
