#pragma once

#include <utility>
// Boost 1.74 needs the header above, and does not include it.
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/websocket/stream.hpp>

#include <deque>

#include "connect4/net/hub.hpp"

namespace connect4::net {

namespace asio = boost::asio;
using Tcp = asio::ip::tcp;

/// One WebSocket connection, from its handshake to its end.
class Link : public std::enable_shared_from_this<Link> {
 public:
  using Sink = std::function<void(Event::Kind, std::string)>;

  Link(Tcp::socket socket, Sink sink);

  /// Opens only for a request that has `code` and does not come from a web page.
  void accept(const std::string& code);
  void dial(const Invitation& invitation);
  /// Until this, the link lives for a few seconds only.
  void admit();

  /// After each event a link reads nothing until this, so a flood waits in the sender's buffers.
  void readNext();
  void send(std::string text);
  /// Once all is sent.
  void close();
  void drop(std::string cause, bool wasAnswered = true);

  bool wasOpened() const { return state_ != State::HANDSHAKE; }
  bool isAdmitted() const { return admitted_; }

 private:
  enum class State { HANDSHAKE, OPEN, CLOSING };
  using ErrorCode = boost::beast::error_code;

  /// A completion handler that keeps the link alive, and drops it on an error or else calls `next`.
  auto then(auto next);
  void dropAfter(std::chrono::seconds limit);
  void answerRequest(const std::string& code);
  void turnAway(boost::beast::http::status status);
  void requestUpgrade(const Invitation& invitation);
  void open(std::string token);
  void writeNext();

  boost::beast::websocket::stream<Tcp::socket, false> stream_;
  Sink sink_;
  asio::steady_timer deadline_;
  Tcp::resolver resolver_;
  boost::beast::flat_buffer buffer_;
  boost::beast::http::request_parser<boost::beast::http::empty_body> request_;
  boost::beast::websocket::response_type response_;
  std::deque<std::string> outbox_;
  State state_ = State::HANDSHAKE;
  bool admitted_ = false;
  bool reading_ = false;
  bool dropped_ = false;
};

}  // namespace connect4::net
