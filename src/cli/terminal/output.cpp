#include "cli/terminal/output.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <utility>

#include "cli/exit_status.hpp"
#include "cli/terminal/signals.hpp"

namespace connect4::cli {
namespace {

constexpr std::size_t kBufferBytes = 32U << 10U;

winsize sizeOf(int terminal) {
  winsize size{};
  ioctl(terminal, TIOCGWINSZ, &size);
  return size;
}

}  // namespace

Output::Output(int fd) : fd_(fd), isTerminal_(isatty(fd) == 1) {}

void Output::print(std::string_view text) {
  if (buffer_.size() + text.size() > kBufferBytes) {
    flush();
  }
  if (text.size() > kBufferBytes) {
    write(text);
  } else {
    buffer_ += text;
  }
}

// Emptied first, so that text that failed is not tried again.
void Output::flush() { write(std::exchange(buffer_, {})); }

bool Output::tryToPrint(std::string_view text) try {
  print(text);
  flush();
  return true;
} catch (const OutputError&) {
  return false;
}

int Output::width() const { return isTerminal_ ? sizeOf(fd_).ws_col : 0; }
int Output::height() const { return isTerminal_ ? sizeOf(fd_).ws_row : 0; }

void Output::write(std::string_view text) const {
  while (!text.empty()) {
    const ssize_t written = ::write(fd_, text.data(), text.size());
    if (written < 0 && errno == EAGAIN) {
      pollfd writable{fd_, POLLOUT};
      poll(&writable, 1, -1);
    } else if (written < 0 && errno != EINTR) {
      throw OutputError(errno, std::generic_category());
    }
    text.remove_prefix(std::max<ssize_t>(written, 0));
    // A terminal will drain, and must still be told how to resume. A pipe may never drain.
    if (!text.empty() && !isTerminal_ && stopSignal != 0) {
      throw OutputError(std::make_error_code(std::errc::interrupted));
    }
  }
}

}  // namespace connect4::cli
