#pragma once

#include <deque>

#include "bots/bot.hpp"
#include "connect4/engine/engine.hpp"
#include "system/background.hpp"

namespace connect4 {

/// The programs that play on this machine: the bots, and the engine, which searches in the
/// background, on a copy, one search at a time.
class Computer {
 public:
  struct Options {
    Engine::Options engine;
    bots::TimeControl time;
    std::mt19937_64 random;
    /// Their commands, by `Player::bot`.
    std::vector<std::string> bots;
  };

  /// Throws `CannotStart`.
  Computer(const Options& options, Poller& poller)
      : engine_(options.engine), options_(options), poller_(poller) {
    for (const std::string& command : options.bots) {
      bots_.emplace_back(command, options.time);
    }
  }

  Poller& poller() const { return poller_; }
  bots::Bot& bot(int index) { return bots_.at(index); }
  /// Starts the bots, and says whether all have loaded. Throws `CannotStart`.
  bool areBotsReady() {
    return std::ranges::count_if(bots_, [&](bots::Bot& bot) { return !bot.isReady(poller_); }) == 0;
  }

  std::unique_ptr<Background<Choice>> startChoosing(const Game& game, Level level) {
    return std::make_unique<Background<Choice>>(poller_, [=, this](std::stop_token stop) {
      return engine_.chooseMove(game, level, options_.random,
                                limitsFor(game.rules(), level, std::move(stop)));
    });
  }

  /// Starts `work(engine, limits)`, with the limits of advice in a game of these rules.
  auto start(const Rules& rules, auto work) {
    using Result = decltype(work(engine_, Limits{}));
    return Background<Result>{poller_, [=, this](std::stop_token stop) {
                                return work(engine_,
                                            limitsFor(rules, Level::PERFECT, std::move(stop)));
                              }};
  }

 private:
  Limits limitsFor(const Rules& rules, Level level, std::stop_token stop) const {
    return limitsInPlay(rules, level, options_.time.perMove, std::move(stop));
  }

  Engine engine_;
  Options options_;
  Poller& poller_;
  std::deque<bots::Bot> bots_;
};

}  // namespace connect4
