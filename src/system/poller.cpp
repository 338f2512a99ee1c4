#include "system/poller.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <system_error>
#include <utility>

namespace connect4 {

using namespace std::chrono_literals;

std::array<int, 2> makePipe() {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
  }
  for (const int end : ends) {
    fcntl(end, F_SETFD, FD_CLOEXEC);
  }
  return ends;
}

Poller::Poller(Sleep sleep) : sleep_(std::move(sleep)), wakePipe_(makePipe()) {
  for (const int end : wakePipe_) {
    fcntl(end, F_SETFL, O_NONBLOCK);
  }
}

Poller::~Poller() {
  for (const int end : wakePipe_) {
    close(end);
  }
}

void Poller::wake() const {
  const int savedErrno = errno;
  // A full pipe wakes the reader just as well.
  [[maybe_unused]] const auto written = write(wakePipe_[1], "!", 1);
  errno = savedErrno;
}

void Poller::forgetWakes() const {
  std::array<char, 256> bytes{};
  while (read(wakePipe_[0], bytes.data(), bytes.size()) == std::ssize(bytes)) {
  }
}

bool Poller::wait(int input) {
  std::vector<pollfd> watched = std::exchange(watched_, {});
  watched.insert(watched.begin(), {{wakePipe_[0], POLLIN}, {input, POLLIN}});
  const Clock::time_point deadline = std::exchange(deadline_, Clock::time_point::max());
  std::chrono::milliseconds timeout = -1ms;
  if (sleep_) {
    sleep_(watched, deadline);
    timeout = 0ms;
  } else if (deadline != Clock::time_point::max()) {
    timeout = std::clamp<decltype(timeout)>(
        std::chrono::ceil<decltype(timeout)>(deadline - Clock::now()), 0ms, 1h);
  }
  const bool isInterrupted =
      poll(watched.data(), watched.size(), static_cast<int>(timeout.count())) < 0;
  if (isInterrupted || watched[0].revents != 0) {
    forgetWakes();
    return false;
  }
  return watched[1].revents != 0;
}

}  // namespace connect4
