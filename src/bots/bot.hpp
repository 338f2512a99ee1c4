#pragma once

#include <memory>

#include "bots/command.hpp"
#include "system/child.hpp"
#include "system/poller.hpp"

namespace connect4::bots {

struct TimeControl {
  Seconds perMove = kDefaultThinkTime;
  /// For a whole game. Time over `perMove` comes out of it.
  Seconds reserve{60};
};

/// A bot has failed to move. `what()` has the cause, the position and the end of its stderr.
class BotFailure : public std::runtime_error {
 public:
  BotFailure(const std::string& report, std::string briefCause)
      : std::runtime_error(report), cause(std::move(briefCause)) {}

  std::string cause;
};

/// Another program that plays. No call waits: each tells the poller what it is waiting for.
class Bot {
 public:
  /// `name` is a shell command or `kaggle:FILE`. Throws `CannotStart`.
  Bot(std::string name, TimeControl time);
  Bot(const Bot&) = delete;
  Bot& operator=(const Bot&) = delete;
  /// Gives the program a moment to end by itself, so that it can keep what it has learnt.
  ~Bot();

  /// Starts the program unless it is running, and says if it can be asked. Throws `CannotStart`.
  bool isReady(Poller& poller);
  /// Fills the reserve. A program that still owes an answer is stopped, to be started again.
  void startGame();
  /// Asks on the first call, and returns the column once it has come. Throws `BotFailure`, after
  /// which the next call starts the program again.
  std::optional<int> chooseMove(const Game& game, Poller& poller);

 private:
  void ask(const Game& game);
  std::optional<std::string> takeLine(Poller& poller);
  void send(Poller& poller);
  bool receive();
  void receiveErrors();
  std::string whyItEnded();
  std::string stop(std::string_view message);

  std::string name_;
  TimeControl time_;
  Command command_;
  std::unique_ptr<Child> child_;
  Seconds reserveLeft_;
  /// Set while a line is awaited.
  std::optional<Clock::time_point> askedAt_;
  bool isLoading_ = false;
  bool hasEverSpoken_ = false;
  std::string question_;
  std::size_t bytesSent_ = 0;
  std::string answer_;
  std::string errors_;
};

}  // namespace connect4::bots
