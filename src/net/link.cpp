#include "net/link.hpp"

#include <boost/asio/connect.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/write.hpp>

#include "connect4/core/document.hpp"
#include "connect4/net/protocol.hpp"

namespace connect4::net {
namespace {

using namespace std::chrono_literals;
namespace http = boost::beast::http;
namespace websocket = boost::beast::websocket;

constexpr auto kHandshakeTime = 5s;
constexpr auto kClosingTime = 2s;
// Halfway through this silence a ping is sent, which a live peer answers even while it thinks.
constexpr auto kSilenceTime = 16s;
constexpr std::size_t kMaxUnsentMessages = 1000;

}  // namespace

Link::Link(Tcp::socket socket, Sink sink)
    : stream_(std::move(socket)),
      sink_(std::move(sink)),
      deadline_(stream_.get_executor()),
      resolver_(stream_.get_executor()) {
  stream_.set_option(websocket::stream_base::timeout{
      .handshake_timeout = kHandshakeTime, .idle_timeout = kSilenceTime, .keep_alive_pings = true});
  stream_.auto_fragment(false);
}

auto Link::then(auto next) {
  return [this, self = shared_from_this(), next](ErrorCode error, const auto&... results) -> void {
    if (error) {
      drop(error.message(), error == asio::error::connection_refused);
    } else if (!dropped_) {
      next(results...);
    }
  };
}

void Link::accept(const std::string& code) {
  dropAfter(kHandshakeTime);
  stream_.read_message_max(kMaxMessageBytes);
  request_.header_limit(kMaxMessageBytes);
  http::async_read(stream_.next_layer(), buffer_, request_,
                   then([this, code](std::size_t) { answerRequest(code); }));
}

void Link::answerRequest(const std::string& code) {
  const auto& request = request_.get();
  const std::string target{request.target()};
  const std::size_t codeEnd = std::min(target.find('/', 1), target.size());
  if (request.count(http::field::origin) > 0) {
    turnAway(http::status::forbidden);
  } else if (!isSameSecret(target.substr(0, codeEnd), '/' + code)) {
    turnAway(http::status::not_found);
  } else {
    const std::string token = target.substr(std::min(codeEnd + 1, target.size()));
    stream_.async_accept(request, then([this, token] { open(token); }));
  }
}

void Link::turnAway(http::status status) {
  response_.result(status);
  response_.keep_alive(false);
  response_.prepare_payload();
  http::async_write(stream_.next_layer(), response_,
                    then([this](std::size_t) { drop("refused"); }));
}

void Link::dial(const Invitation& invitation) {
  dropAfter(kHandshakeTime);
  stream_.read_message_max(kMaxDocumentBytes);
  const auto connect = [this, invitation](const Tcp::resolver::results_type& endpoints) {
    asio::async_connect(
        stream_.next_layer(), endpoints,
        then([this, invitation](const Tcp::endpoint&) { requestUpgrade(invitation); }));
  };
  resolver_.async_resolve(invitation.host, std::to_string(invitation.port), then(connect));
}

void Link::requestUpgrade(const Invitation& invitation) {
  stream_.async_handshake(response_, invitation.authority(), invitation.path(),
                          [this, self = shared_from_this()](ErrorCode error) {
                            if (!error) {
                              open("");
                            } else if (response_.result() == http::status::not_found) {
                              drop("the invitation's code is wrong, or is for an earlier game");
                            } else {
                              drop("no game answers there (" + error.message() + ")");
                            }
                          });
}

void Link::open(std::string token) {
  ErrorCode ignored;
  stream_.next_layer().set_option(Tcp::no_delay{true}, ignored);
  buffer_.clear();
  state_ = State::OPEN;
  sink_(Event::Kind::OPENED, std::move(token));
}

void Link::admit() {
  admitted_ = true;
  deadline_.cancel();
}

void Link::readNext() {
  if (state_ != State::OPEN || std::exchange(reading_, true)) {
    return;
  }
  stream_.async_read(buffer_, then([this](std::size_t) {
                       reading_ = false;
                       sink_(Event::Kind::MESSAGE, boost::beast::buffers_to_string(buffer_.data()));
                       buffer_.clear();
                     }));
}

void Link::send(std::string text) {
  if (state_ != State::OPEN) {
    return;
  }
  outbox_.push_back(std::move(text));
  if (outbox_.size() == 1) {
    writeNext();
  } else if (outbox_.size() > kMaxUnsentMessages) {
    drop("it does not read what it is sent");
  }
}

void Link::close() {
  if (state_ == State::HANDSHAKE) {
    drop("closed");
  } else if (std::exchange(state_, State::CLOSING) == State::OPEN) {
    dropAfter(kClosingTime);
    if (outbox_.empty()) {
      writeNext();
    }
  }
}

void Link::writeNext() {
  if (!outbox_.empty()) {
    stream_.async_write(asio::buffer(outbox_.front()), then([this](std::size_t) {
                          outbox_.pop_front();
                          writeNext();
                        }));
  } else if (state_ == State::CLOSING) {
    stream_.async_close(websocket::close_code::normal, then([this] { drop("closed"); }));
  }
}

void Link::dropAfter(std::chrono::seconds limit) {
  deadline_.expires_after(limit);
  deadline_.async_wait([this, self = shared_from_this()](ErrorCode cancelled) {
    if (!cancelled) {
      drop("no answer in time", false);
    }
  });
}

void Link::drop(std::string cause, bool wasAnswered) {
  if (std::exchange(dropped_, true)) {
    return;
  }
  const auto self = shared_from_this();  // The sink lets go of this link.
  ErrorCode ignored;
  stream_.next_layer().close(ignored);
  deadline_.cancel();
  resolver_.cancel();
  sink_(wasAnswered || wasOpened() ? Event::Kind::CLOSED : Event::Kind::UNREACHABLE,
        std::move(cause));
}

}  // namespace connect4::net
