#pragma once

#include <string>
#include <utility>

#include "cli/console.hpp"
#include "connect4/core/text.hpp"
#include "system/poller.hpp"

namespace connect4::test {

/// A console whose input is a string, and which keeps what is printed.
class ScriptedConsole final : public cli::Console {
 public:
  explicit ScriptedConsole(std::string input, Style style = {}, Poller::Sleep sleep = {})
      : Console(style), poller(std::move(sleep)), input_(std::move(input)) {}

  int width() const override { return 0; }
  bool isInterrupted() const override { return false; }

  cli::Line readLine(std::string_view prompt) override {
    err += prompt;
    return unread_.empty() ? cli::Line{cli::Line::Kind::END}
                           : cli::Line{cli::Line::Kind::TEXT, takeUntil('\n', unread_)};
  }

  void wait(std::string_view /*task*/, std::string_view /*detail*/) override {
    if (Clock::now() > giveUpAt_) {
      throw std::runtime_error("the game is stuck");
    }
    poller.wakeAt(Clock::now() + std::chrono::milliseconds{5});
    poller.wait();
  }

  void print(std::string_view text) override { out += text; }
  void printError(std::string_view text) override { err += text; }

  Poller poller;
  std::string out;
  std::string err;

 private:
  std::string input_;
  std::string_view unread_ = input_;
  Clock::time_point giveUpAt_ = Clock::now() + std::chrono::seconds{60};
};

}  // namespace connect4::test
