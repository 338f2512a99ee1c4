#include "support/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <utility>

namespace connect4::test {
namespace {

constexpr int kPatienceMs = 30'000;

void require(bool holds, const std::string& otherwise) {
  if (!holds) {
    throw std::runtime_error(otherwise);
  }
}

std::array<int, 2> makePipe() {
  std::array<int, 2> ends{};
  require(pipe2(ends.data(), O_CLOEXEC) == 0, "no pipe");
  return ends;
}

winsize sizeOf(int width, int height) {
  return {static_cast<unsigned short>(height), static_cast<unsigned short>(width)};
}

[[noreturn]] void becomeShell(const std::string& command, const std::filesystem::path& folder) {
  std::filesystem::current_path(folder);
  const std::string path = "PATH=" PROGRAM_FOLDER ":/usr/bin:/bin";
  const std::string home = "HOME=" + folder.native();
  // A sanitizer's finding must not look like the status of a refusal.
  const std::array<const char*, 7> environment{path.c_str(),
                                               home.c_str(),
                                               "TERM=xterm",
                                               "ASAN_OPTIONS=exitcode=99",
                                               "UBSAN_OPTIONS=exitcode=99",
                                               "TSAN_OPTIONS=exitcode=99:halt_on_error=1",
                                               nullptr};
  for (const int signal : {SIGPIPE, SIGINT, SIGQUIT, SIGTSTP, SIGTTIN, SIGTTOU}) {
    std::signal(signal, SIG_DFL);
  }
  execle("/bin/sh", "sh", "-c", command.c_str(), nullptr, environment.data());
  _exit(127);
}

}  // namespace

Process::Process(const std::string& command, const std::filesystem::path& folder, int terminalWidth,
                 int terminalHeight) {
  std::signal(SIGPIPE, SIG_IGN);
  if (terminalWidth > 0) {
    const winsize size = sizeOf(terminalWidth, terminalHeight);
    pid_ = forkpty(&out_.fd, nullptr, nullptr, &size);
    err_.ended = true;
  } else {
    const std::array pipes{makePipe(), makePipe(), makePipe()};
    pid_ = fork();
    for (int fd = 0; fd < 3; ++fd) {
      const int childEnd = pipes[fd][fd == 0 ? 0 : 1];
      pid_ == 0 ? dup2(childEnd, fd) : close(childEnd);
    }
    in_ = pipes[0][1];
    out_.fd = pipes[1][0];
    err_.fd = pipes[2][0];
  }
  if (pid_ == 0) {
    becomeShell(command, folder);
  }
  require(pid_ > 0, "cannot start " + command);
}

Process::~Process() {
  if (pid_ > 0) {
    kill(pid_, SIGKILL);
    waitpid(pid_, nullptr, 0);
  }
  for (const int fd : {in_, out_.fd, err_.fd}) {
    close(fd);
  }
}

void Process::send(std::string_view text) const {
  require(write(in_ >= 0 ? in_ : out_.fd, text.data(), text.size()) == std::ssize(text),
          "cannot send " + std::string(text));
}

std::string Process::takeOutput() {
  while (out_.seen == out_.text.size()) {
    require(!out_.ended, "the output has ended");
    readSome();
  }
  return out_.text.substr(std::exchange(out_.seen, out_.text.size()));
}

void Process::resize(int width, int height) const {
  const winsize size = sizeOf(width, height);
  require(ioctl(out_.fd, TIOCSWINSZ, &size) == 0, "cannot resize");
}

void Process::signal(int number) const { kill(pid_, number); }

void Process::readSome() {
  std::array<pollfd, 2> watched{
      {{out_.ended ? -1 : out_.fd, POLLIN}, {err_.ended ? -1 : err_.fd, POLLIN}}};
  if (poll(watched.data(), watched.size(), kPatienceMs) <= 0) {
    throw std::runtime_error("no more output after:\n" + out_.text + err_.text);
  }
  for (int i = 0; Stream * stream : {&out_, &err_}) {
    if (watched[i++].revents != 0) {
      std::array<char, 65536> chunk{};
      const ssize_t count = read(stream->fd, chunk.data(), chunk.size());
      stream->ended = count <= 0;
      stream->text.append(chunk.data(), stream->ended ? 0 : count);
    }
  }
}

std::string Process::expectOn(Stream& stream, std::string_view text) {
  std::size_t found = 0;
  while ((found = stream.text.find(text, stream.seen)) == std::string::npos) {
    require(!stream.ended, "never saw '" + std::string(text) + "' in:\n" + out_.text + err_.text);
    readSome();
  }
  const std::size_t from = std::exchange(stream.seen, found + text.size());
  return stream.text.substr(from, stream.seen - from);
}

Outcome Process::finish() {
  close(std::exchange(in_, -1));
  while (!out_.ended || !err_.ended) {
    readSome();
  }
  return {waitForExit(), out_.text, err_.text};
}

int Process::waitForExit() {
  int status = 0;
  for (int waited = 0; waitpid(pid_, &status, WNOHANG) == 0; ++waited) {
    require(waited < kPatienceMs, "it does not end");
    poll(nullptr, 0, 1);
  }
  pid_ = -1;
  return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

bool Process::terminalIsCooked() const {
  termios modes{};
  require(tcgetattr(out_.fd, &modes) == 0, "no terminal");
  return (modes.c_lflag & (ECHO | ICANON)) == (ECHO | ICANON);
}

Shell::Shell() {
  std::string name = std::filesystem::temp_directory_path() / "connect4-test-XXXXXX";
  require(mkdtemp(name.data()) != nullptr, "no scratch folder");
  folder_ = name;
}

Shell::~Shell() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

Outcome Shell::run(const std::string& command, std::string_view input) const {
  write(".input", input);
  return Process{"cat .input 2>/dev/null | {\n" + command + "\n}", folder_}.finish();
}

void Shell::write(const std::string& name, std::string_view text) const {
  std::ofstream{folder_ / name} << text;
}

std::string Shell::read(const std::string& name) const {
  std::ostringstream text;
  text << std::ifstream{folder_ / name}.rdbuf();
  return text.str();
}

}  // namespace connect4::test
