#pragma once

#include <random>

#include "connect4/engine/engine.hpp"
#include "connect4/play/move_source.hpp"

namespace connect4 {

/// Plays every seat that has a level.
class ComputerMoveSource final : public MoveSource {
 public:
  class Listener : public SearchMonitor {
   public:
    virtual void onThinking(const Game& game) = 0;
    virtual void onDecided(const Game& game, Engine::Decision decision) = 0;
  };

  ComputerMoveSource(Engine& engine, const std::mt19937_64& random, Listener& listener)
      : engine_(engine), random_(random), listener_(listener) {}

  Choice chooseColumn(const Game& game) override {
    listener_.onThinking(game);
    const Level level = game.currentPlayer().computer.value_or(Level::PERFECT);
    const Engine::Decision decision = engine_.decide(game, level, random_, listener_);
    listener_.onDecided(game, decision);
    return Choice::of(decision.column);
  }

  /// Asking again would only repeat the fault.
  void onRefused(const Refusal& refusal) override { throw std::logic_error(refusal.what()); }

 private:
  Engine& engine_;
  std::mt19937_64 random_;
  Listener& listener_;
};

}  // namespace connect4
