#pragma once

#include "play/move_source.hpp"
#include "play/peers.hpp"

namespace connect4 {

/// A seat of a shared game. Its moves are those that the host has accepted, wherever they were
/// typed.
class RemoteMoveSource final : public MoveSource {
 public:
  explicit RemoteMoveSource(Peers& peers) : peers_(peers) {}

  std::optional<Choice> chooseMove(const Game& /*game*/) override {
    const std::optional<int> column = peers_.takeMove();
    return column ? std::optional{Choice{*column}} : std::nullopt;
  }

 private:
  Peers& peers_;
};

}  // namespace connect4
