#pragma once

#include <utility>

#include "play/computer.hpp"
#include "play/move_source.hpp"

namespace connect4 {

class ComputerMoveSource final : public MoveSource {
 public:
  ComputerMoveSource(Computer& computer, Level level) : computer_(computer), level_(level) {}

  std::optional<Choice> chooseMove(const Game& game) override {
    if (!search_) {
      search_ = computer_.startChoosing(game, level_);
    }
    return search_->isDone() ? std::optional{std::exchange(search_, {})->take()} : std::nullopt;
  }

 private:
  Computer& computer_;
  Level level_;
  std::unique_ptr<Background<Choice>> search_;
};

}  // namespace connect4
