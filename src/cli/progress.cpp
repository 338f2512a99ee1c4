#include "connect4/cli/progress.hpp"

#include <fmt/format.h>

#include "connect4/cli/phrases.hpp"
#include "connect4/cli/signals.hpp"

namespace connect4::cli {

using namespace std::chrono_literals;

void Progress::begin(std::string task) {
  task_ = std::move(task);
  detail_.clear();
  start_ = Clock::now();
  nextUpdate_ = start_ + 300ms;  // Quick work shows nothing.
}

void Progress::onTick() {
  chore_();
  show();
}

void Progress::show() {
  throwIfInterrupted();
  screen_.flush();
  if (const Clock::time_point now = Clock::now(); now >= nextUpdate_) {
    nextUpdate_ = now + 200ms;
    screen_.showStatus(fmt::format("{}: {} s{}{}", task_, (now - start_) / 1s,
                                   detail_.empty() ? "" : ", ", detail_));
  }
}

void Progress::onBounds(int low, int high) {
  setDetail(fmt::format("score from {} to {}", low, high));
}

void Progress::onThinking(const Game& game) {
  begin("Thinking");
  // Computers alone would be done before a person could follow them.
  if (screen_.isTerminal() && screen_.detail() == Screen::Detail::TRANSCRIPT &&
      !hasHuman(game.players())) {
    screen_.flush();
    waitForInput(-1, 400ms);
  }
  onTick();
}

void Progress::onDecided(const Game& game, Engine::Decision decision) {
  // The other levels make no claim to be right.
  if (decision.isEstimate && game.currentPlayer().computer == Level::PERFECT &&
      screen_.detail() == Screen::Detail::TRANSCRIPT) {
    screen_.print(fmt::format("\n{} could not solve this position: its move is an estimate.",
                              labelOf(game.currentPlayer())));
  }
}

}  // namespace connect4::cli
