// Times a move's round trip to a bot that answers at once, beside a bare echo over two pipes.
// This program is also both of those: `bot_bench answer` and `bot_bench echo`.

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>

#include "bots/bot.hpp"
#include "bots/protocol.hpp"
#include "connect4/core/move_list.hpp"

namespace connect4::bench {
namespace {

using Microseconds = std::chrono::duration<double, std::micro>;

int serve(bool echoes) {
  std::array<char, 65536> line{};
  for (ssize_t size = 0; (size = read(0, line.data(), line.size())) > 0;) {
    if ((echoes ? write(1, line.data(), size) : write(1, "0\n", 2)) < 0) {
      return 1;
    }
  }
  return 0;
}

double medianOf(const auto& roundTrip) {
  std::vector<Microseconds> times(500);
  for (Microseconds& time : times) {
    const Clock::time_point start = Clock::now();
    roundTrip();
    time = Clock::now() - start;
  }
  std::ranges::sort(times);
  return times[times.size() / 2].count();
}

void compare(const std::string& program) {
  const Game game = replay(Game{}, parseMoveList("4453322176", Rules{}));
  std::string line = bots::writeQuestion(game, Seconds{5}) + '\n';
  const Child echo{{program, "echo"}};
  fcntl(echo.output.get(), F_SETFL, 0);
  bots::Bot bot{fmt::format("exec '{}' answer", program), {}};
  Poller poller;

  // In turns, so that a busy spell slows both alike.
  constexpr int kRounds = 40;
  double bare = 0;
  double move = 0;
  for (int round = 0; round < kRounds; ++round) {
    bare += medianOf([&] {
      if (write(echo.input.get(), line.data(), line.size()) < 0 ||
          read(echo.output.get(), line.data(), line.size()) < 0) {
        throw std::runtime_error("the echo has failed");
      }
    });
    move += medianOf([&] {
      while (!bot.chooseMove(game, poller)) {
        poller.wait();
      }
    });
  }
  fmt::print("median round trip: bare echo {:.1f} us, a move {:.1f} us, {:.2f}x\n", bare / kRounds,
             move / kRounds, move / bare);
}

}  // namespace
}  // namespace connect4::bench

int main(int argc, char** argv) try {
  if (argc > 1) {
    return connect4::bench::serve(argv[1] == std::string_view{"echo"});
  }
  connect4::bench::compare(argv[0]);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
