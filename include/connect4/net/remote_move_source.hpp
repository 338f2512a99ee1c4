#pragma once

#include <functional>
#include <optional>
#include <utility>

#include "connect4/play/move_source.hpp"

namespace connect4::net {

/// A seat whose moves arrive over the network.
class RemoteMoveSource final : public MoveSource {
 public:
  using RefusalHandler = std::function<void(const Refusal&)>;

  /// `standBy` passes the time until something happens, and never chooses a column.
  explicit RemoteMoveSource(std::function<Choice()> standBy) : standBy_(std::move(standBy)) {}

  void deliver(int column, RefusalHandler onRefused) {
    column_ = column;
    onRefused_ = std::move(onRefused);
  }
  bool hasMove() const { return column_.has_value(); }

  Choice chooseColumn(const Game& /*game*/) override {
    const std::optional<int> column = std::exchange(column_, std::nullopt);
    return column ? Choice::of(*column) : standBy_();
  }
  void onRefused(const Refusal& refusal) override { onRefused_(refusal); }

 private:
  std::function<Choice()> standBy_;
  std::optional<int> column_;
  RefusalHandler onRefused_;
};

}  // namespace connect4::net
