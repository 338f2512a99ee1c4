#pragma once

#include <string>
#include <string_view>

#include "net/transport/hub.hpp"
#include "support/program_test.hpp"

namespace connect4::test {

/// One end of a WebSocket that says whatever a test wants, as a faulty or hostile peer might.
class Wire {
 public:
  /// Waits for a guest on a free loopback port.
  Wire() : invitation_(hub_.listen("127.0.0.1", 0)) {}
  /// Connects to a host.
  explicit Wire(const std::string& url);

  std::string url() const { return invitation_.url(); }
  void send(std::string text) { hub_.send(link_, std::move(text)); }
  /// Sends a hello, and returns the game document that follows the welcome.
  std::string sayHello();
  /// The next message, or "closed".
  std::string receive();
  /// Cuts the link, and goes on listening.
  void hangUp() { hub_.close(link_); }

 private:
  net::Event nextEvent();

  net::Hub hub_;
  net::Invitation invitation_;
  net::LinkId link_ = 0;
};

/// A bare TCP connection to a loopback port.
class Socket {
 public:
  explicit Socket(int port);
  Socket(const Socket&) = delete;
  Socket& operator=(const Socket&) = delete;
  ~Socket();

  /// Sends `request`, and returns all that comes back up to `until`, or else before the other
  /// end closes.
  std::string exchange(std::string_view request, std::string_view until = {}) const;

 private:
  int fd_;
};

/// The next invitation that a host or a guest on pipes prints.
inline std::string invitationOf(Process& process) {
  process.expectError("ws://");
  const std::string rest = process.expectError("\n");
  return "ws://" + rest.substr(0, rest.size() - 1);
}

class NetworkTest : public ProgramTest {
 protected:
  static constexpr const char* kHost = "connect4 host --port 0 ";
};

}  // namespace connect4::test
