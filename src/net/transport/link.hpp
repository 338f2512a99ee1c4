#pragma once

#include <utility>
// Boost 1.74 needs the header above, and does not include it.
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/websocket/stream.hpp>

#include <deque>
#include <future>
#include <optional>

#include "net/transport/hub.hpp"

namespace connect4::net {

namespace asio = boost::asio;
using Tcp = asio::ip::tcp;

/// One WebSocket connection, from its handshake to its end.
class Link : public std::enable_shared_from_this<Link> {
 public:
  using Sink = std::function<void(Event)>;

  Link(Tcp::socket socket, const Timeouts& timeouts, Sink sink);

  /// Opens only for a request that has `code` and does not come from a web page.
  void accept(const std::string& code);
  void dial(const Invitation& invitation, Timeouts::Duration delay);
  /// Lifts the time limit of the handshake, and starts to watch for silence instead.
  void admit();
  /// While it is allowed, only the other machine must answer, and not the program on it.
  void allowSilence(bool isAllowed) { isSilenceAllowed_ = isAllowed; }

  /// After each event a link reads nothing until this, so a flood waits in the sender's buffers.
  void readNext();
  void send(std::string text);
  void ping() { enqueue(std::nullopt); }
  /// Once all is sent.
  void close();
  void drop(std::string cause, bool wasAnswered = true);

  bool wasOpened() const { return state_ != State::HANDSHAKE; }
  bool isAdmitted() const { return isAdmitted_; }

 private:
  enum class State { HANDSHAKE, OPEN, CLOSING };
  using ErrorCode = boost::beast::error_code;
  using Time = std::chrono::steady_clock::time_point;

  /// A completion handler that keeps the link alive, and drops it on an error or else calls `next`.
  auto then(const auto& next);
  void after(asio::steady_timer& timer, Timeouts::Duration delay, std::function<void()> next);
  void dropAfter(Timeouts::Duration limit);
  void answerRequest(const std::string& code);
  void turnAway(boost::beast::http::status status, std::string_view reason);
  void lookUp(const Invitation& invitation);
  void connectOnceLookedUp(const Invitation& invitation);
  void requestUpgrade(const Invitation& invitation);
  void open(std::string token);
  void checkSilence(int ticks);
  void enqueue(std::optional<std::string> message);
  void writeNext();

  boost::beast::websocket::stream<Tcp::socket, false> stream_;
  Timeouts timeouts_;
  Sink sink_;
  asio::steady_timer deadline_;
  asio::steady_timer ticker_;
  std::future<Tcp::resolver::results_type> lookup_;
  boost::beast::flat_buffer buffer_;
  boost::beast::http::request_parser<boost::beast::http::empty_body> request_;
  boost::beast::websocket::response_type response_;
  std::deque<std::optional<std::string>> outbox_;  // An empty one is a ping.
  State state_ = State::HANDSHAKE;
  int silentTicks_ = 0;
  Time downloadEnd_;  // Until then the other end may be silent because it is still reading.
  bool isSilenceAllowed_ = false;
  bool hasAnsweredPing_ = false;
  bool isAdmitted_ = false;
  bool isReading_ = false;
  bool isDropped_ = false;
};

}  // namespace connect4::net
