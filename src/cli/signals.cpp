#include "connect4/cli/signals.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>

namespace connect4::cli {
namespace {

// A byte in this pipe ends a wait, even one that had not begun when the signal came.
std::array<int, 2> wakePipe{-1, -1};

void onStopSignal(int signal) {
  stopSignal = signal;
  wakeUp();
}

}  // namespace

void catchStopSignals() {
  // A closed stdin or stdout would otherwise lend its number to the next file opened.
  for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; ++fd) {
    if (fcntl(fd, F_GETFD) < 0) {
      open("/dev/null", O_RDONLY);
    }
  }
  if (pipe2(wakePipe.data(), O_NONBLOCK | O_CLOEXEC) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
  }
  struct sigaction stop {};
  stop.sa_handler = onStopSignal;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
    struct sigaction inherited {};
    sigaction(signal, nullptr, &inherited);
    if (signal != SIGHUP || inherited.sa_handler != SIG_IGN) {  // As under nohup.
      sigaction(signal, &stop, nullptr);
    }
  }
  // A file size limit then fails the write, as a full disk does.
  std::signal(SIGXFSZ, SIG_IGN);
}

bool waitForInput(int fd, std::chrono::milliseconds timeout) {
  std::array<pollfd, 2> watched{{{wakePipe[0], POLLIN}, {fd, POLLIN}}};
  if (poll(watched.data(), watched.size(), static_cast<int>(timeout.count())) > 0 &&
      watched[0].revents == 0) {
    return true;
  }
  std::array<char, 256> drained{};
  while (read(wakePipe[0], drained.data(), drained.size()) > 0) {
  }
  return false;
}

void wakeUp() {
  const int savedErrno = errno;
  // A full pipe wakes the reader just as well.
  [[maybe_unused]] const auto written = write(wakePipe[1], "!", 1);
  errno = savedErrno;
}

}  // namespace connect4::cli
