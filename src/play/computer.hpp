#pragma once

#include "connect4/engine/engine.hpp"
#include "system/background.hpp"

namespace connect4 {

/// The engine as a game uses it: in the background, on a copy, one search at a time.
class Computer {
 public:
  struct Options {
    Engine::Options engine;
    Seconds thinkTime = kDefaultThinkTime;
    std::mt19937_64 random;
  };

  Computer(const Options& options, const Poller& poller)
      : engine_(options.engine), options_(options), poller_(poller) {}

  std::unique_ptr<Background<Choice>> startChoosing(const Game& game, Level level) {
    return std::make_unique<Background<Choice>>(poller_, [=, this](std::stop_token stop) {
      return engine_.chooseMove(game, level, options_.random, limitsFor(game, std::move(stop)));
    });
  }

  Background<Analysis> startAnalysis(const Game& game) {
    return {poller_, [=, this](std::stop_token stop) {
              return engine_.analyze(game, limitsFor(game, std::move(stop)));
            }};
  }

 private:
  /// The classic game is always solved, as that never takes long.
  Limits limitsFor(const Game& game, std::stop_token stop) const {
    return {game.rules() == Rules{} ? std::nullopt : std::optional{options_.thinkTime},
            std::move(stop)};
  }

  Engine engine_;
  Options options_;
  const Poller& poller_;
};

}  // namespace connect4
