#pragma once

#include "bots/bot.hpp"
#include "play/move_source.hpp"

namespace connect4 {

/// Another program. Throws `BotFailure` if that does not answer with a column that can be played.
class BotMoveSource final : public MoveSource {
 public:
  BotMoveSource(bots::Bot& bot, Poller& poller) : bot_(bot), poller_(poller) { bot.startGame(); }

  std::optional<Choice> chooseMove(const Game& game) override {
    const std::optional<int> column = bot_.chooseMove(game, poller_);
    return column ? std::optional{Choice{*column}} : std::nullopt;
  }

 private:
  bots::Bot& bot_;
  Poller& poller_;
};

}  // namespace connect4
