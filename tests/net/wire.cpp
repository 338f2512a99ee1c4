#include "wire.hpp"

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>

namespace connect4::test {

using namespace std::chrono_literals;

Wire::Wire(const std::string& url)
    : invitation_(net::Invitation::parse(url)), link_(hub_.dial(invitation_)) {
  if (const net::Event event = nextEvent(); event.kind != net::Event::Kind::OPENED) {
    throw std::runtime_error(event.text);
  }
}

std::string Wire::sayHello() {
  send(R"({"type":"hello","protocol":1})");
  EXPECT_THAT(receive(), HasSubstr("welcome"));
  return receive();
}

std::string Wire::receive() {
  net::Event event = nextEvent();
  while (event.kind == net::Event::Kind::OPENED) {
    event = nextEvent();
  }
  return event.kind == net::Event::Kind::CLOSED ? "closed" : event.text;
}

net::Event Wire::nextEvent() {
  hub_.wait({}, std::chrono::steady_clock::now() + 60s);
  if (!hub_.hasEvent()) {
    throw std::runtime_error("nothing came");
  }
  net::Event event = hub_.takeEvent();
  if (event.kind == net::Event::Kind::OPENED) {
    link_ = event.link;
    hub_.admit(link_);
  }
  return event;
}

Socket::Socket(int port) : fd_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
  const timeval patience{60, 0};
  setsockopt(fd_, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
  const sockaddr_in address{
      AF_INET, htons(static_cast<std::uint16_t>(port)), {htonl(INADDR_LOOPBACK)}};
  if (fd_ < 0 || connect(fd_, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) {
    throw std::runtime_error("cannot connect");
  }
}

Socket::~Socket() { close(fd_); }

std::string Socket::exchange(std::string_view request, std::string_view until) const {
  EXPECT_EQ(write(fd_, request.data(), request.size()), std::ssize(request));
  std::string reply;
  std::array<char, 4096> chunk{};
  ssize_t count = 0;
  while ((count = read(fd_, chunk.data(), chunk.size())) > 0) {
    reply.append(chunk.data(), count);
    if (!until.empty() && reply.find(until) != std::string::npos) {
      return reply;
    }
  }
  EXPECT_EQ(count, 0) << "the host kept the connection open";
  return reply;
}

}  // namespace connect4::test
