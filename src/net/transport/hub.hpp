#pragma once

#include <poll.h>

#include <memory>
#include <span>
#include <stdexcept>
#include <string>

#include "net/invitation.hpp"
#include "net/timeouts.hpp"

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
  /// A guest's seat token, the message, or why the link closed.
  std::string text;
  bool hasAnsweredPing = false;
  LinkId link = 0;
};

/// All of a program's WebSocket links, as one queue of events. It hides Boost.
///
/// Sockets are served only inside `wait`. So a move is handled by the thread that read it, and no
/// state needs a lock.
class Hub {
 public:
  explicit Hub(Timeouts timeouts = {});
  /// Gives what is still unsent a moment to leave.
  ~Hub();

  const Timeouts& timeouts() const;

  /// Lets in those who know a new code, and returns their invitation. Throws `ConnectionError`.
  Invitation listen(const std::string& address, int port);
  /// After the delay, the link opens, or closes with the cause.
  LinkId dial(const Invitation& invitation, Timeouts::Duration delay = {});

  // These do what `Link`'s functions do, and ignore a link that has closed.
  void admit(LinkId link);
  void allowSilence(LinkId link, bool isAllowed);
  void send(LinkId link, std::string text);
  void ping(LinkId link);
  void close(LinkId link);

  bool hasEvent() const;
  Event takeEvent();
  /// Returns as soon as there is an event or one of `others` is ready, or else at the deadline.
  void wait(std::span<const pollfd> others, std::chrono::steady_clock::time_point deadline);

 private:
  class Sockets;
  std::unique_ptr<Sockets> sockets_;
};

}  // namespace connect4::net
