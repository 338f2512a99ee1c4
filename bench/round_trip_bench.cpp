// Times a guest's move, from sending it until the host reports it, beside a bare Beast echo.
// Usage: round_trip_bench URL, where the host plays Red's moves of a drawn 200x200 game.

#include <utility>
// Boost 1.74 needs the header above, and does not include it.
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/websocket.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <thread>

#include "drawn_game.hpp"
#include "net/invitation.hpp"
#include "net/protocol.hpp"

namespace connect4::bench {
namespace {

namespace asio = boost::asio;
using Tcp = asio::ip::tcp;
using Stream = boost::beast::websocket::stream<Tcp::socket, false>;
using Microseconds = std::chrono::duration<double, std::micro>;

std::string receive(Stream& stream) {
  boost::beast::flat_buffer buffer;
  stream.read(buffer);
  return boost::beast::buffers_to_string(buffer.data());
}

Stream connect(asio::io_context& io, const net::Invitation& invitation) {
  Stream stream{io};
  stream.next_layer().connect(
      {asio::ip::address_v4::loopback(), static_cast<std::uint16_t>(invitation.port)});
  stream.next_layer().set_option(Tcp::no_delay{true});
  stream.handshake(invitation.authority(), invitation.path());
  return stream;
}

void echo(Tcp::acceptor& acceptor) try {
  Stream stream{acceptor.accept()};
  stream.next_layer().set_option(Tcp::no_delay{true});
  stream.accept();
  while (true) {
    stream.write(asio::buffer(receive(stream)));
  }
} catch (const boost::system::system_error&) {
  return;  // The client has finished.
}

/// The host, like the echo, answers a legal move with the same text.
Microseconds roundTrip(Stream& stream, const std::string& message) {
  // Both servers are asleep when a message comes, as they are in a real game.
  std::this_thread::sleep_for(Microseconds{200});
  const auto start = std::chrono::steady_clock::now();
  stream.write(asio::buffer(message));
  if (const std::string reply = receive(stream); reply != message) {
    throw std::runtime_error(reply);
  }
  return std::chrono::steady_clock::now() - start;
}

double medianOf(std::vector<Microseconds> times) {
  std::ranges::sort(times);
  return times[times.size() / 2].count();
}

void compare(const net::Invitation& invitation) {
  asio::io_context io;
  Tcp::acceptor acceptor{io, {asio::ip::address_v4::loopback(), 0}};
  const std::jthread echoServer{echo, std::ref(acceptor)};
  Stream bare = connect(io, {"127.0.0.1", acceptor.local_endpoint().port(), "echo"});
  Stream host = connect(io, invitation);
  host.write(asio::buffer(net::encode(net::Hello{})));
  receive(host);
  receive(host);

  const Game game = drawnGame(200);
  std::vector<Microseconds> hostTimes;
  std::vector<Microseconds> bareTimes;
  for (int index = 1; index + 1 < game.moveCount(); index += 2) {
    const std::string move = net::encode(net::Move{index, game.moves()[index]});
    hostTimes.push_back(roundTrip(host, move));
    receive(host);
    bareTimes.push_back(roundTrip(bare, move));
  }
  fmt::print("median round trip: bare echo {:.1f} us, a move {:.1f} us, {:.2f}x\n",
             medianOf(bareTimes), medianOf(hostTimes), medianOf(hostTimes) / medianOf(bareTimes));
}

}  // namespace
}  // namespace connect4::bench

int main(int argc, char** argv) try {
  connect4::bench::compare(connect4::net::Invitation::parse(argc == 2 ? argv[1] : ""));
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
