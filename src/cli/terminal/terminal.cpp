#include "cli/terminal/terminal.hpp"

#include <fmt/format.h>
#include <termios.h>
#include <unistd.h>

#include <cstdlib>
#include <utility>

#include "cli/view/phrases.hpp"

namespace connect4::cli {
namespace {

using namespace std::chrono_literals;

std::string_view environment(const char* name) {
  const char* const value = std::getenv(name);
  return value ? value : "";
}

bool isDumb() { return environment("TERM") == "dumb"; }

Console::Style styleFrom(const ConsoleOptions& options, const Output& out) {
  const Detail unlessJson = options.quiet ? Detail::QUIET : Detail::TRANSCRIPT;
  Console::Style style{.detail = options.json ? Detail::JSON : unlessJson,
                       .color = options.color.value_or(out.isTerminal() && !isDumb() &&
                                                       environment("NO_COLOR").empty()),
                       .isInteractive = isatty(STDIN_FILENO) == 1,
                       .isTerminal = out.isTerminal()};
  style.isLive = style.isAtTerminal() && style.detail == Detail::TRANSCRIPT && !options.plain &&
                 !isDumb() && out.width() > 0 && out.height() > 0;
  return style;
}

}  // namespace

Terminal::Terminal(Streams& streams, const ConsoleOptions& options, Role role, Poller::Sleep sleep)
    : Console(styleFrom(options, streams.out)),
      streams_(streams),
      role_(role),
      poller_(std::move(sleep)),
      input_(STDIN_FILENO),
      isDumb_(isDumb()) {
  catchStopSignals(&poller_);
}

Terminal::~Terminal() {
  clearStatus();
  catchStopSignals(nullptr);
}

Line Terminal::readLine(std::string_view prompt) {
  return prompt.empty() && input_.hasLine() ? input_.takeLine() : awaitLine(prompt);
}

Line Terminal::awaitLine(std::string_view prompt) {
  task_.clear();
  if (!prompt.empty() && style().isTerminal && !isDumb_) {
    clearStatus();
    prepareToWait();
    tcdrain(STDIN_FILENO);  // A job in the background stops here, where a signal can still end it.
    prepareToWait();
    if (!editor_) {
      editor_ = std::make_unique<LineEditor>(streams_.out, poller_, false);
    }
    return editor_->readLine(prompt, role_);
  }
  printError(prompt);
  while (!input_.hasLine()) {
    prepareToWait();
    if (!poller_.wait(STDIN_FILENO)) {
      break;
    }
    input_.readMore();
  }
  const Line line = input_.hasLine() ? input_.takeLine() : Line{Line::Kind::NOT_YET};
  printError(prompt.empty() || line.kind == Line::Kind::TEXT ? "" : "\n");
  return line;
}

void Terminal::wait(std::string_view task, std::string_view detail) {
  prepareToWait();
  const Clock::time_point now = Clock::now();
  if (task != task_) {
    task_ = task;
    taskStart_ = now;
    nextStatus_ = now + 500ms;  // Quick work shows nothing.
  }
  if (now >= nextStatus_) {
    nextStatus_ = now + 200ms;
    showStatus(fmt::format("{}: {} s{}{}", task, (now - taskStart_) / 1s,
                           detail.empty() ? "" : ", ", detail));
  }
  poller_.wakeAt(now + 100ms);
  poller_.wait();
}

/// Another program may be waiting for what has been printed, before it answers.
void Terminal::prepareToWait() {
  if (isInterrupted()) {
    throw Interrupted();
  }
  if (liveArea_) {
    liveArea_->followJobControl();
  }
  streams_.out.flush();
}

void Terminal::print(std::string_view text) {
  if (style().isTerminal && !text.empty()) {
    task_.clear();
    makeWayFor(text);
  }
  streams_.out.print(text);
}

void Terminal::printError(std::string_view text) {
  if (!text.empty()) {
    makeWayFor(text);
    streams_.out.flush();
    streams_.err.tryToPrint(text);
  }
}

void Terminal::makeWayFor(std::string_view text) {
  clearStatus();
  if (liveArea_) {
    liveArea_->makeWayFor(text);
  }
}

LiveArea& Terminal::startLiveArea() {
  clearStatus();
  liveArea_ = std::make_unique<LiveArea>(streams_.out);
  if (!isInterrupted()) {
    editor_ = std::make_unique<LineEditor>(streams_.out, poller_, true);
  }
  return *liveArea_;
}

void Terminal::endLiveArea() {
  editor_.reset();
  liveArea_.reset();
}

bool Terminal::waitForKey(Clock::time_point deadline) {
  task_.clear();
  clearStatus();
  do {
    poller_.wakeAt(deadline);
    if (isInterrupted() || poller_.wait(STDIN_FILENO)) {
      return true;
    }
  } while (Clock::now() < deadline);
  return false;
}

void Terminal::showStatus(std::string_view text) {
  if (streams_.err.isTerminal() && !isDumb_) {
    // Cut to fit beside an echoed ^C, since only one row can be erased.
    const int room = streams_.err.width();
    clearStatus();
    streams_.out.flush();
    streams_.err.tryToPrint(room > 0 ? fitted(text, room - 3) : std::string(text));
    showsStatus_ = true;
  }
}

void Terminal::clearStatus() {
  if (std::exchange(showsStatus_, false)) {
    streams_.err.tryToPrint("\r\x1b[K");
  }
}

}  // namespace connect4::cli
