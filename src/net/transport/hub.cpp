#include "net/transport/hub.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <algorithm>
#include <map>
#include <utility>

#include "connect4/core/text.hpp"
#include "net/transport/link.hpp"
// After link.hpp, which prepares for Boost.
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/ip/v6_only.hpp>
#include <boost/asio/posix/stream_descriptor.hpp>

namespace connect4::net {
namespace {

using namespace std::chrono_literals;

/// Or a bot would hold the connection open.
void keepFromChildren(int socket) { fcntl(socket, F_SETFD, FD_CLOEXEC); }

/// An address by which other machines can reach this one, as they may not know its name.
std::string outwardAddress() {
  ifaddrs* first = nullptr;
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner{
      getifaddrs(&first) == 0 ? first : nullptr, freeifaddrs};
  for (const ifaddrs* entry = owner.get(); entry != nullptr; entry = entry->ifa_next) {
    if (entry->ifa_addr && entry->ifa_addr->sa_family == AF_INET &&
        (entry->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING) {
      const in_addr address = reinterpret_cast<const sockaddr_in*>(entry->ifa_addr)->sin_addr;
      return asio::ip::address_v4{ntohl(address.s_addr)}.to_string();
    }
  }
  return "127.0.0.1";
}

}  // namespace

class Hub::Sockets {
 public:
  static constexpr std::size_t kMaxWaitingLinks = 64;

  explicit Sockets(Timeouts limits) : timeouts(limits) {}

  Invitation listen(const std::string& address, int port) {
    const Tcp::endpoint wanted = *Tcp::resolver{io_}.resolve(address, std::to_string(port)).begin();
    acceptor_.open(wanted.protocol());
    keepFromChildren(acceptor_.native_handle());
    acceptor_.set_option(Tcp::acceptor::reuse_address{true});
    if (wanted.address().is_v6()) {
      acceptor_.set_option(asio::ip::v6_only{false});  // So that `::` has the IPv4 addresses too.
    }
    acceptor_.bind(wanted);
    acceptor_.listen();
    code_ = makeSecret();
    acceptNext();
    const Tcp::endpoint bound = acceptor_.local_endpoint();
    return {bound.address().is_unspecified() ? outwardAddress() : bound.address().to_string(),
            bound.port(), code_};
  }

  LinkId dial(const Invitation& invitation, Timeouts::Duration delay) {
    add(Tcp::socket{io_}, true).dial(invitation, delay);
    return lastId_;
  }

  void withLink(LinkId id, const auto& action) {
    if (const auto found = links_.find(id); found != links_.end()) {
      action(*found->second);
    }
  }

  void wait(std::span<const pollfd> others, std::chrono::steady_clock::time_point deadline) {
    for (const LinkId id : std::exchange(handled, {})) {
      withLink(id, [](Link& link) { link.readNext(); });
    }
    const auto isOtherReady = std::make_shared<bool>(false);
    std::deque<Borrowed> borrowed;
    for (const pollfd& other : others) {
      if (other.fd >= 0) {
        borrowed.emplace_back(io_, other, isOtherReady);
      }
    }
    while (events.empty() && !*isOtherReady && io_.run_one_until(deadline) > 0) {
    }
  }

  void closeAll() {
    acceptor_.close();
    for (const auto& [id, link] : std::map{links_}) {
      link->close();
    }
    const auto deadline = std::chrono::steady_clock::now() + timeouts.closing;
    while (!links_.empty() && io_.run_one_until(deadline) > 0) {
    }
  }

  Timeouts timeouts;
  std::deque<Event> events;
  /// The links whose events have been taken, and which may read on.
  std::vector<LinkId> handled;

 private:
  /// Watches a descriptor that belongs to someone else, and leaves it as it was.
  struct Borrowed {
    using Descriptor = asio::posix::stream_descriptor;

    Borrowed(asio::io_context& io, pollfd other, const std::shared_ptr<bool>& isReady)
        : descriptor(io) {
      boost::system::error_code error;
      const int flags = fcntl(other.fd, F_GETFL);
      std::ignore = descriptor.assign(other.fd, error);
      // What cannot be watched, such as a plain file, fails at once, and so counts as ready.
      descriptor.async_wait(
          other.events == POLLOUT ? Descriptor::wait_write : Descriptor::wait_read,
          [isReady](boost::system::error_code) { *isReady = true; });
      fcntl(other.fd, F_SETFL, flags);  // Asio has made it non-blocking, for the user's shell too.
    }
    Borrowed(const Borrowed&) = delete;
    Borrowed& operator=(const Borrowed&) = delete;
    ~Borrowed() { descriptor.release(); }

    Descriptor descriptor;
  };

  Link& add(Tcp::socket socket, bool isDialled) {
    const LinkId id = ++lastId_;
    // Strangers who never got past the handshake are no news.
    const auto sink = [this, id, isNews = isDialled](Event event) mutable {
      isNews = isNews || event.kind == Event::Kind::OPENED;
      event.link = id;
      if (Event::isLast(event.kind)) {
        links_.erase(id);
      }
      if (isNews) {
        events.push_back(std::move(event));
      }
    };
    return *(links_[id] = std::make_shared<Link>(std::move(socket), timeouts, sink));
  }

  void acceptNext() {
    acceptor_.async_accept([this](boost::system::error_code error, Tcp::socket socket) {
      if (!acceptor_.is_open()) {
        return;
      }
      if (error) {  // Such as too many open files, which an immediate retry would only repeat.
        retry_.expires_after(100ms);
        retry_.async_wait([this](boost::system::error_code) { acceptNext(); });
        return;
      }
      keepFromChildren(socket.native_handle());
      makeRoom();
      add(std::move(socket), false).accept(code_);
      acceptNext();
    });
  }

  /// The newcomer always gets its chance, so idle connections cannot keep a guest out.
  void makeRoom() {
    std::vector<std::shared_ptr<Link>> waiting;
    for (const auto& [id, link] : links_) {
      if (!link->isAdmitted()) {
        waiting.push_back(link);
      }
    }
    if (waiting.size() >= kMaxWaitingLinks) {
      // The oldest that has not shown the code, if there is one.
      (*std::ranges::min_element(waiting, {}, &Link::wasOpened))->drop("crowded out");
    }
  }

  asio::io_context io_{1};
  asio::executor_work_guard<asio::io_context::executor_type> keepRunning_{io_.get_executor()};
  Tcp::acceptor acceptor_{io_};
  asio::steady_timer retry_{io_};
  std::string code_;
  std::map<LinkId, std::shared_ptr<Link>> links_;
  LinkId lastId_ = 0;
};

Hub::Hub(Timeouts timeouts) : sockets_(std::make_unique<Sockets>(timeouts)) {}

Hub::~Hub() {
  try {
    sockets_->closeAll();
  } catch (const std::exception&) {
    return;  // The sockets close all the same, only without a goodbye.
  }
}

const Timeouts& Hub::timeouts() const { return sockets_->timeouts; }

Invitation Hub::listen(const std::string& address, int port) try {
  return sockets_->listen(address, port);
} catch (const boost::system::system_error& error) {
  const bool isTaken = error.code() == asio::error::address_in_use;
  throw ConnectionError(fmt::format(
      "cannot listen on '{}', port {}: {}", excerpt(address, 80), port,
      isTaken ? "the port is in use; --port 0 takes a free one" : error.code().message()));
}

LinkId Hub::dial(const Invitation& invitation, Timeouts::Duration delay) {
  return sockets_->dial(invitation, delay);
}

void Hub::admit(LinkId link) { sockets_->withLink(link, std::mem_fn(&Link::admit)); }
void Hub::ping(LinkId link) { sockets_->withLink(link, std::mem_fn(&Link::ping)); }
void Hub::close(LinkId link) { sockets_->withLink(link, std::mem_fn(&Link::close)); }

void Hub::allowSilence(LinkId link, bool isAllowed) {
  sockets_->withLink(link, [&](Link& found) { found.allowSilence(isAllowed); });
}

void Hub::send(LinkId link, std::string text) {
  sockets_->withLink(link, [&](Link& found) { found.send(std::move(text)); });
}

bool Hub::hasEvent() const { return !sockets_->events.empty(); }

Event Hub::takeEvent() {
  Event event = std::move(sockets_->events.front());
  sockets_->events.pop_front();
  sockets_->handled.push_back(event.link);
  return event;
}

void Hub::wait(std::span<const pollfd> others, std::chrono::steady_clock::time_point deadline) {
  sockets_->wait(others, deadline);
}

}  // namespace connect4::net
