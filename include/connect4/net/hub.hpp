#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>

#include "connect4/net/invitation.hpp"

namespace connect4::net {

class ConnectionError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

using LinkId = long long;

struct Event {
  /// `UNREACHABLE` ends a dialled link that nothing answered, not even with a refusal.
  enum class Kind { OPENED, MESSAGE, CLOSED, UNREACHABLE };

  static bool isLast(Kind kind) { return kind == Kind::CLOSED || kind == Kind::UNREACHABLE; }

  Kind kind;
  LinkId link;
  /// A guest's seat token, the message, or why the link closed.
  std::string text;
};

/// All of a program's WebSocket links, as one queue of events. It hides Boost.
///
/// Nothing happens between calls: sockets are served inside `wait` and `serveDuring`. So a move is
/// handled by the thread that read it, and no state needs a lock.
class Hub {
 public:
  Hub();
  /// Gives what is still unsent a second to leave.
  ~Hub();

  /// Lets in those who know a new code, and returns their invitation. Throws `ConnectionError`.
  Invitation listen(const std::string& address, int port);
  /// The link then opens, or closes with the cause.
  LinkId dial(const Invitation& invitation);

  /// Frees a link from the limits on those that have not got a seat.
  void admit(LinkId link);
  /// These ignore a link that has closed.
  void send(LinkId link, std::string text);
  void close(LinkId link);

  std::optional<Event> nextEvent();
  /// Returns as soon as there is an event.
  void wait(std::chrono::milliseconds longest);
  /// Serves the sockets on another thread while `blockingCall`, which must not use this hub, runs.
  /// That thread calls `onEvent` when there is one.
  void serveDuring(const std::function<void()>& blockingCall, const std::function<void()>& onEvent);

 private:
  class Sockets;
  std::unique_ptr<Sockets> sockets_;
};

}  // namespace connect4::net
