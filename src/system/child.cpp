#include "system/child.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <mutex>
#include <thread>
#include <utility>

#include "system/poller.hpp"

extern "C" char**
    environ;  // NOLINT(readability-redundant-declaration): not every system declares it

namespace connect4 {
namespace {

using namespace std::chrono_literals;

/// Starts a program in a process group, or in a new one for 0, with these as its standard streams.
pid_t spawn(std::vector<std::string> arguments, pid_t group, const std::array<int, 3>& streams) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int fd = 0; fd < 3; ++fd) {
    posix_spawn_file_actions_adddup2(&actions, streams.at(fd), fd);
  }
  // What this program blocks or ignores for its own reasons is not passed on.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t signals;
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&attributes, &signals);
  sigaddset(&signals, SIGPIPE);
  sigaddset(&signals, SIGXFSZ);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  posix_spawnattr_setpgroup(&attributes, group);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETPGROUP);

  std::vector<char*> words(arguments.size() + 1);
  std::ranges::transform(arguments, words.begin(), [](std::string& word) { return word.data(); });
  pid_t pid = -1;
  const int error = posix_spawnp(&pid, words[0], &actions, &attributes, words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) {
    throw std::system_error(error, std::generic_category());
  }
  return pid;
}

void connect(Descriptor& reader, Descriptor& writer) {
  const std::array<int, 2> ends = makePipe();
  reader.reset(ends[0]);
  writer.reset(ends[1]);
}

void reap(pid_t pid) {
  while (pid > 0 && waitpid(pid, nullptr, 0) < 0 && errno == EINTR) {
  }
}

}  // namespace

void Descriptor::reset(int fd) {
  if (const int old = std::exchange(fd_, fd); old >= 0) {
    close(old);
  }
}

Child::Child(const std::vector<std::string>& arguments) {
  // A pipe can be inherited for a moment after it is made, so no other thread may start a child.
  static std::mutex starting;
  const std::scoped_lock lock{starting};

  // Only this process can write to the lifeline. However it ends, the watchdog kills the group.
  Descriptor watched;
  connect(watched, lifeline_);
  watchdog_ = spawn({"/bin/sh", "-c", "trap '' HUP INT TERM; read -r line; kill -9 0"}, 0,
                    {watched.get(), watched.get(), watched.get()});
  try {
    std::array<Descriptor, 3> theirs;
    connect(theirs[0], input);
    connect(output, theirs[1]);
    connect(errors, theirs[2]);
    pid_ = spawn(arguments, watchdog_, {theirs[0].get(), theirs[1].get(), theirs[2].get()});
  } catch (...) {
    killGroup();
    throw;
  }
  for (const Descriptor* ours : {&input, &output, &errors}) {
    fcntl(ours->get(), F_SETFL, O_NONBLOCK);
  }
}

Child::~Child() { killGroup(); }

void Child::killGroup() const {
  kill(-watchdog_, SIGKILL);
  if (pid_ > 0) {
    kill(pid_, SIGKILL);  // It may have left the group.
  }
  reap(watchdog_);
  reap(pid_);
}

std::optional<Child::Exit> Child::finish(std::chrono::milliseconds patience) {
  input.reset();
  for (const auto giveUp = Clock::now() + patience; pid_ > 0; std::this_thread::sleep_for(200us)) {
    if (int status = 0; waitpid(pid_, &status, WNOHANG) != 0) {
      pid_ = -1;
      return WIFSIGNALED(status) ? Exit{.signal = WTERMSIG(status)} : Exit{WEXITSTATUS(status)};
    }
    if (Clock::now() >= giveUp) {
      break;
    }
  }
  return std::nullopt;
}

}  // namespace connect4
