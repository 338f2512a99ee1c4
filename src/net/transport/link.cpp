#include "net/transport/link.hpp"

#include <boost/asio/connect.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/write.hpp>

#include <thread>

#include "connect4/core/document.hpp"
#include "net/protocol.hpp"

namespace connect4::net {
namespace {

using namespace std::chrono_literals;
namespace http = boost::beast::http;
namespace websocket = boost::beast::websocket;

constexpr int kTicksPerSilence = 16;
constexpr std::size_t kMaxUnsentMessages = 1000;
constexpr std::size_t kReadBytes = 64U << 10U;
/// The slowest link that a long game still crosses, about 4 KB a second.
constexpr std::size_t kSlowestBytesPerSilence = 64U << 10U;

}  // namespace

Link::Link(Tcp::socket socket, const Timeouts& timeouts, Sink sink)
    : stream_(std::move(socket)),
      timeouts_(timeouts),
      sink_(std::move(sink)),
      deadline_(stream_.get_executor()),
      ticker_(stream_.get_executor()) {
  stream_.auto_fragment(false);
  stream_.control_callback([this](websocket::frame_type type, boost::beast::string_view) {
    silentTicks_ = 0;
    hasAnsweredPing_ = hasAnsweredPing_ || type == websocket::frame_type::pong;
  });
}

auto Link::then(const auto& next) {
  return [this, self = shared_from_this(), next](ErrorCode error, const auto&... results) -> void {
    if (error) {
      drop(error.message(), error == asio::error::connection_refused);
    } else if (!isDropped_) {
      next(results...);
    }
  };
}

void Link::after(asio::steady_timer& timer, Timeouts::Duration delay, std::function<void()> next) {
  timer.expires_after(delay);
  timer.async_wait([this, self = shared_from_this(), next = std::move(next)](ErrorCode cancelled) {
    if (!cancelled && !isDropped_) {
      next();
    }
  });
}

void Link::dropAfter(Timeouts::Duration limit) {
  after(deadline_, limit, [this] { drop("no answer in time", false); });
}

void Link::accept(const std::string& code) {
  dropAfter(timeouts_.handshake);
  stream_.read_message_max(kMaxMessageBytes);
  request_.header_limit(kMaxMessageBytes);
  http::async_read(stream_.next_layer(), buffer_, request_,
                   then([this, code](std::size_t) { answerRequest(code); }));
}

void Link::answerRequest(const std::string& code) {
  const auto& request = request_.get();
  const std::string target{request.target()};
  const std::size_t codeEnd = std::min(target.find('/', 1), target.size());
  if (request.count(http::field::origin) > 0 &&
      !isOwnOrigin(std::string{request[http::field::origin]},
                   std::string{request[http::field::host]})) {
    turnAway(http::status::forbidden,
             "Web pages cannot join: leave out Origin, or name this host.");
  } else if (!isSameSecret(target.substr(0, codeEnd), '/' + code)) {
    turnAway(http::status::not_found, "The code is wrong, or is for an earlier game.");
  } else {
    const std::string token = target.substr(std::min(codeEnd + 1, target.size()));
    stream_.async_accept(request, then([this, token] { open(token); }));
  }
}

void Link::turnAway(http::status status, std::string_view reason) {
  response_.result(status);
  response_.keep_alive(false);
  response_.body() = std::string(reason) + '\n';
  response_.prepare_payload();
  http::async_write(stream_.next_layer(), response_,
                    then([this](std::size_t) { drop("refused"); }));
}

void Link::dial(const Invitation& invitation, Timeouts::Duration delay) {
  dropAfter(delay + timeouts_.handshake);
  stream_.read_message_max(kMaxDocumentBytes);
  after(ticker_, delay, [this, invitation] { lookUp(invitation); });
}

// On a thread that nothing waits for, since a lookup cannot be cancelled.
void Link::lookUp(const Invitation& invitation) {
  std::packaged_task<Tcp::resolver::results_type()> task{[invitation] {
    asio::io_context io;
    return Tcp::resolver{io}.resolve(invitation.host, std::to_string(invitation.port));
  }};
  lookup_ = task.get_future();
  std::thread{std::move(task)}.detach();
  connectOnceLookedUp(invitation);
}

void Link::connectOnceLookedUp(const Invitation& invitation) try {
  if (lookup_.wait_for(1ms) != std::future_status::ready) {
    after(ticker_, 10ms, [this, invitation] { connectOnceLookedUp(invitation); });
    return;
  }
  asio::async_connect(
      stream_.next_layer(), lookup_.get(),
      then([this, invitation](const Tcp::endpoint&) { requestUpgrade(invitation); }));
} catch (const boost::system::system_error& error) {
  drop(error.code().message(), false);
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
  std::ignore = stream_.next_layer().set_option(Tcp::no_delay{true}, ignored);
  buffer_.clear();
  state_ = State::OPEN;
  sink_({Event::Kind::OPENED, std::move(token)});
}

void Link::admit() {
  isAdmitted_ = true;
  deadline_.cancel();
  checkSilence(1);
}

void Link::checkSilence(int ticks) {
  const bool isThinking = isSilenceAllowed_ && hasAnsweredPing_;
  const bool isDownloading = std::chrono::steady_clock::now() < downloadEnd_;
  silentTicks_ = isThinking || isDownloading ? 0 : silentTicks_ + 1;
  if (silentTicks_ > kTicksPerSilence) {
    drop("it has gone silent");
    return;
  }
#ifdef TCP_USER_TIMEOUT
  // The system then drops the link if the other machine does not acknowledge a ping.
  const auto limit = static_cast<unsigned>(isDownloading ? 0 : timeouts_.silence.count() / 2);
  setsockopt(stream_.next_layer().native_handle(), IPPROTO_TCP, TCP_USER_TIMEOUT, &limit,
             sizeof limit);
#endif
  if (ticks % (kTicksPerSilence / 2) == 0 && outbox_.empty()) {
    ping();
  }
  after(ticker_, timeouts_.silence / kTicksPerSilence, [this, ticks] { checkSilence(ticks + 1); });
}

void Link::readNext() {
  if (state_ != State::OPEN || std::exchange(isReading_, true)) {
    return;
  }
  // Piece by piece, so that a long message on a slow link is not taken for silence.
  stream_.async_read_some(
      buffer_, kReadBytes, then([this](std::size_t) {
        isReading_ = false;
        silentTicks_ = 0;
        downloadEnd_ = {};
        if (stream_.is_message_done()) {
          sink_({Event::Kind::MESSAGE, boost::beast::buffers_to_string(buffer_.data())});
          buffer_.clear();
        } else {
          readNext();
        }
      }));
}

void Link::send(std::string text) {
  if (text.size() > kMaxMessageBytes) {
    const auto silences = static_cast<int>(text.size() / kSlowestBytesPerSilence);
    downloadEnd_ = std::chrono::steady_clock::now() + timeouts_.silence * silences;
  }
  enqueue(std::move(text));
}

void Link::enqueue(std::optional<std::string> message) {
  if (state_ != State::OPEN) {
    return;
  }
  outbox_.push_back(std::move(message));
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
    dropAfter(timeouts_.closing);
    if (outbox_.empty()) {
      writeNext();
    }
  }
}

void Link::writeNext() {
  const auto onWritten = then([this](auto... /*size*/) {
    outbox_.pop_front();
    writeNext();
  });
  if (outbox_.empty()) {
    if (state_ == State::CLOSING) {
      stream_.async_close(websocket::close_code::normal, then([this] { drop("closed"); }));
    }
  } else if (const std::optional<std::string>& message = outbox_.front()) {
    stream_.async_write(asio::buffer(*message), onWritten);
  } else {
    stream_.async_ping({}, onWritten);
  }
}

void Link::drop(std::string cause, bool wasAnswered) {
  if (std::exchange(isDropped_, true)) {
    return;
  }
  const auto self = shared_from_this();  // The sink lets go of this link.
  ErrorCode ignored;
  std::ignore = stream_.next_layer().close(ignored);
  deadline_.cancel();
  ticker_.cancel();
  sink_({wasAnswered || wasOpened() ? Event::Kind::CLOSED : Event::Kind::UNREACHABLE,
         std::move(cause), hasAnsweredPing_});
}

}  // namespace connect4::net
