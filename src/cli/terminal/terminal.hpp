#pragma once

#include <memory>

#include "cli/console.hpp"
#include "cli/options/options.hpp"
#include "cli/terminal/line_editor.hpp"
#include "cli/terminal/live_area.hpp"
#include "cli/terminal/signals.hpp"
#include "cli/terminal/stream_reader.hpp"

namespace connect4::cli {

/// The real console: the standard streams, be they terminals, pipes or files, and the signals.
class Terminal final : public Console {
 public:
  /// `role` is for Tab. `sleep` is as for `Poller`.
  Terminal(Streams& streams, const ConsoleOptions& options, Role role = LOCAL,
           Poller::Sleep sleep = {});
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal() override;

  Poller& poller() { return poller_; }
  /// Lines as they come, without prompts or editing.
  StreamReader& input() { return input_; }

  int width() const override { return streams_.out.width(); }
  int height() const { return streams_.out.height(); }
  bool isInterrupted() const override { return stopSignal.load(std::memory_order_relaxed) != 0; }
  void setRole(Role role) override { role_ = role; }
  Line readLine(std::string_view prompt) override;
  void wait(std::string_view task, std::string_view detail) override;
  void print(std::string_view text) override;
  void printError(std::string_view text) override;

  /// One passing line on stderr, for a person to see. Whatever is printed next erases it.
  void showStatus(std::string_view text);

  /// Until it is ended, whatever is printed goes above the area.
  LiveArea& startLiveArea();
  void endLiveArea();
  /// Returns whether a key is waiting to be read, or the program must end, before `deadline`.
  bool waitForKey(Clock::time_point deadline);

 private:
  Line awaitLine(std::string_view prompt);
  void prepareToWait();
  void makeWayFor(std::string_view text);
  void clearStatus();

  Streams& streams_;
  Role role_;
  Poller poller_;
  StreamReader input_;
  std::unique_ptr<LiveArea> liveArea_;
  std::unique_ptr<LineEditor> editor_;
  bool isDumb_;
  bool showsStatus_ = false;
  std::string task_;
  Clock::time_point taskStart_;
  Clock::time_point nextStatus_;
};

}  // namespace connect4::cli
