#pragma once

#include <sys/types.h>

#include <filesystem>
#include <string>
#include <string_view>

namespace connect4::test {

struct Outcome {
  /// Negative for the signal that ended it.
  int status;
  std::string out;
  std::string err;
};

/// A shell command line that runs with the built `connect4` on its path.
/// Every wait throws after a generous time, so a fault cannot hang the tests.
class Process {
 public:
  /// On three pipes or, given a width, on a pseudo-terminal whose output is all `out`.
  Process(const std::string& command, const std::filesystem::path& folder, int terminalWidth = 0,
          int terminalHeight = 24);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  void send(std::string_view text) const;
  /// Waits for `text`, and returns the output from the last wait up to and including it.
  std::string expect(std::string_view text) { return expectOn(out_, text); }
  std::string expectError(std::string_view text) { return expectOn(err_, text); }
  /// Waits for output, and returns all that has come since the last wait.
  std::string takeOutput();
  void resize(int width, int height) const;
  void signal(int number) const;
  /// Ends piped input, and waits for the exit. Gives all the output, seen before or not.
  Outcome finish();
  /// Waits for the exit without reading any more output, and returns the status.
  int waitForExit();
  /// Whether the terminal echoes and edits lines, as a shell expects to find it.
  bool terminalIsCooked() const;

 private:
  struct Stream {
    int fd = -1;
    std::string text;
    std::size_t seen = 0;
    bool ended = false;
  };

  std::string expectOn(Stream& stream, std::string_view text);
  void readSome();

  pid_t pid_ = -1;
  int in_ = -1;
  Stream out_;
  Stream err_;
};

/// A scratch folder, which is also the home folder, to run commands in.
class Shell {
 public:
  Shell();
  Shell(const Shell&) = delete;
  Shell& operator=(const Shell&) = delete;
  ~Shell();

  Outcome run(const std::string& command, std::string_view input = "") const;
  Process start(const std::string& command) const { return {"exec " + command, folder_}; }
  Process startInTerminal(const std::string& command, int width = 80) const {
    return {"exec " + command, folder_, width};
  }

  const std::filesystem::path& folder() const { return folder_; }
  void write(const std::string& name, std::string_view text) const;
  std::string read(const std::string& name) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace connect4::test
