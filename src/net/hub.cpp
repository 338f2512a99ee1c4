#include "connect4/net/hub.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <thread>

#include "connect4/core/text.hpp"
#include "net/link.hpp"
// After link.hpp, which prepares for Boost.
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/host_name.hpp>

namespace connect4::net {

using namespace std::chrono_literals;

class Hub::Sockets {
 public:
  static constexpr std::size_t kMaxWaitingLinks = 64;

  Invitation listen(const std::string& address, int port) {
    const Tcp::endpoint wanted = *Tcp::resolver{io}.resolve(address, std::to_string(port)).begin();
    acceptor_ = Tcp::acceptor{io, wanted};
    code_ = makeSecret();
    acceptNext();
    const Tcp::endpoint bound = acceptor_.local_endpoint();
    return {bound.address().is_unspecified() ? asio::ip::host_name() : bound.address().to_string(),
            bound.port(), code_};
  }

  LinkId dial(const Invitation& invitation) {
    add(Tcp::socket{io}, true).dial(invitation);
    return lastId_;
  }

  void withLink(LinkId id, const auto& action) {
    if (const auto found = links_.find(id); found != links_.end()) {
      action(*found->second);
    }
  }

  /// Lets the links whose events have been handled read on.
  void resumeReading() {
    for (const LinkId id : std::exchange(handled, {})) {
      withLink(id, [](Link& link) { link.readNext(); });
    }
  }

  void closeAll() {
    acceptor_.close();
    for (const auto& [id, link] : std::map{links_}) {
      link->close();
    }
    const auto deadline = std::chrono::steady_clock::now() + 1s;
    while (!links_.empty() && io.run_one_until(deadline) > 0) {
    }
  }

  asio::io_context io{1};
  std::deque<Event> events;
  std::vector<LinkId> handled;
  std::function<void()> onEvent;

 private:
  Link& add(Tcp::socket socket, bool isDialled) {
    const LinkId id = ++lastId_;
    // Strangers who never got past the handshake are no news.
    const auto sink = [this, id, isNews = isDialled](Event::Kind kind, std::string text) mutable {
      isNews = isNews || kind == Event::Kind::OPENED;
      if (Event::isLast(kind)) {
        links_.erase(id);
      }
      if (isNews) {
        events.push_back({kind, id, std::move(text)});
      }
      if (isNews && onEvent) {
        onEvent();
      }
    };
    return *(links_[id] = std::make_shared<Link>(std::move(socket), sink));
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

  asio::executor_work_guard<asio::io_context::executor_type> keepRunning_{io.get_executor()};
  Tcp::acceptor acceptor_{io};
  asio::steady_timer retry_{io};
  std::string code_;
  std::map<LinkId, std::shared_ptr<Link>> links_;
  LinkId lastId_ = 0;
};

Hub::Hub() : sockets_(std::make_unique<Sockets>()) {}

Hub::~Hub() {
  try {
    sockets_->closeAll();
  } catch (const std::exception&) {
    // The sockets close all the same, only without a goodbye.
  }
}

Invitation Hub::listen(const std::string& address, int port) try {
  return sockets_->listen(address, port);
} catch (const boost::system::system_error& error) {
  const bool isTaken = error.code() == asio::error::address_in_use;
  throw ConnectionError(fmt::format(
      "cannot listen on '{}', port {}: {}", excerpt(address, 80), port,
      isTaken ? "the port is in use; --port 0 takes a free one" : error.code().message()));
}

LinkId Hub::dial(const Invitation& invitation) { return sockets_->dial(invitation); }

void Hub::admit(LinkId link) {
  sockets_->withLink(link, [](Link& found) { found.admit(); });
}

void Hub::send(LinkId link, std::string text) {
  sockets_->withLink(link, [&](Link& found) { found.send(std::move(text)); });
}

void Hub::close(LinkId link) {
  sockets_->withLink(link, [](Link& found) { found.close(); });
}

std::optional<Event> Hub::nextEvent() {
  if (sockets_->events.empty()) {
    return std::nullopt;
  }
  Event event = std::move(sockets_->events.front());
  sockets_->events.pop_front();
  sockets_->handled.push_back(event.link);
  return event;
}

void Hub::wait(std::chrono::milliseconds longest) {
  sockets_->resumeReading();
  if (longest == 0ms) {
    // Bounded, as a flood of connections would otherwise never let it end.
    for (int handlers = 0; handlers < 256 && sockets_->io.poll_one() > 0; ++handlers) {
    }
    return;
  }
  const auto deadline = std::chrono::steady_clock::now() + longest;
  while (sockets_->events.empty() && sockets_->io.run_one_until(deadline) > 0) {
  }
}

void Hub::serveDuring(const std::function<void()>& blockingCall,
                      const std::function<void()>& onEvent) {
  sockets_->resumeReading();
  if (!sockets_->events.empty()) {
    onEvent();
  }
  sockets_->onEvent = onEvent;
  struct Server {
    ~Server() {
      sockets.io.stop();
      thread.join();
      sockets.io.restart();
      sockets.onEvent = nullptr;
    }

    Sockets& sockets;
    std::thread thread{[this] { sockets.io.run(); }};
  } server{*sockets_};
  blockingCall();
}

}  // namespace connect4::net
