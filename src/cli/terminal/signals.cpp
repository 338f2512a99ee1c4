#include "cli/terminal/signals.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

namespace connect4::cli {
namespace {

std::atomic<const Poller*> pollerToWake{nullptr};
void (*inheritedForPipe)(int) = SIG_DFL;

/// Unlike `std::signal`, this lets the signal interrupt a call that is stuck.
void handleUnlessIgnored(int signal, void (*handler)(int)) {
  struct sigaction action{};
  sigaction(signal, nullptr, &action);
  if (action.sa_handler != SIG_IGN) {
    action = {};
    action.sa_handler = handler;
    sigaction(signal, &action, nullptr);
  }
}

// A write may get stuck only after the signal has come, so it is interrupted every second.
void onAlarm(int /*signal*/) { alarm(1); }

void onStopSignal(int signal) {
  stopSignal = signal;
  std::signal(SIGTTOU, SIG_IGN);  // Or a job in the background would stop at its last words.
  handleUnlessIgnored(SIGALRM, onAlarm);
  alarm(1);
  wakePoller();
}

std::atomic<bool> suspendAsked{false};
std::atomic<bool> resumed{false};

void onTerminalSignal(int signal) {
  // A parent that stopped first may have had this program stopped and resumed already.
  suspendAsked = signal == SIGTSTP || (signal == SIGWINCH && suspendAsked);
  resumed = resumed || signal == SIGCONT;
  wakePoller();
}

}  // namespace

bool isInForeground() {
  const pid_t owner = tcgetpgrp(STDIN_FILENO);
  return owner < 0 || owner == getpgrp();  // A terminal that does not control us has no jobs.
}

TerminalSignals::TerminalSignals()
    : resize_(std::signal(SIGWINCH, onTerminalSignal)),
      suspend_(std::signal(SIGTSTP, onTerminalSignal)),
      resume_(std::signal(SIGCONT, onTerminalSignal)) {
  if (suspend_ == SIG_IGN) {
    std::signal(SIGTSTP, SIG_IGN);
  }
}

TerminalSignals::~TerminalSignals() {
  std::signal(SIGWINCH, resize_);
  std::signal(SIGTSTP, suspend_);
  std::signal(SIGCONT, resume_);
  if (suspendAsked.exchange(false)) {
    std::raise(SIGTSTP);
  }
}

bool TerminalSignals::isSuspendAsked() { return suspendAsked; }
bool TerminalSignals::takeResumption() { return resumed.exchange(false); }

void prepareProcess() {
  // A closed stdin or stdout would otherwise lend its number to the next file opened.
  for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; ++fd) {
    if (fcntl(fd, F_GETFD) < 0) {
      open("/dev/null", O_RDONLY);
    }
  }
  inheritedForPipe = std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
#ifdef __SANITIZE_THREAD__
  // GCC's thread sanitizer loses a signal that comes while it sets up for a thread's first blocking
  // call. So that call is made here, before any signal is caught.
  poll(nullptr, 0, 0);
#endif
}

void catchStopSignals(const Poller* poller) {
  pollerToWake = poller;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
    handleUnlessIgnored(signal, onStopSignal);
  }
}

void wakePoller() {
  if (const Poller* const poller = pollerToWake) {
    poller->wake();
  }
}

void endBySignal(int otherwise) {
  if (const int signal = stopSignal != 0 ? stopSignal.load() : otherwise; signal != 0) {
    std::signal(signal, signal == SIGPIPE ? inheritedForPipe : SIG_DFL);
    std::raise(signal);
  }
}

}  // namespace connect4::cli
