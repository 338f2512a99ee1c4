#pragma once

#include <chrono>
#include <functional>
#include <string>

#include "connect4/cli/screen.hpp"
#include "connect4/play/computer_move_source.hpp"

namespace connect4::cli {

/// Keeps a person informed while the engine works, and lets Ctrl-C stop it.
class Progress final : public ComputerMoveSource::Listener {
 public:
  explicit Progress(Screen& screen) : screen_(screen) {}

  /// Starts the clock on a piece of work.
  void begin(std::string task);
  void setDetail(std::string detail) { detail_ = std::move(detail); }
  /// Something that must not wait until a search ends.
  void setChore(std::function<void()> chore) { chore_ = std::move(chore); }
  /// Flushes the screen and, once the work has taken a while, says how it goes.
  void show();

  void onTick() override;
  void onBounds(int low, int high) override;
  void onThinking(const Game& game) override;
  void onDecided(const Game& game, Engine::Decision decision) override;

 private:
  using Clock = std::chrono::steady_clock;

  Screen& screen_;
  std::function<void()> chore_ = [] {};
  std::string task_;
  std::string detail_;
  Clock::time_point start_;
  Clock::time_point nextUpdate_;
};

}  // namespace connect4::cli
