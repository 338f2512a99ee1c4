#pragma once

#include <optional>

#include "connect4/core/color.hpp"

namespace connect4 {

/// In progress, drawn, or won by some seat. A value, since an enum cannot name 99 winners.
class GameState {
 public:
  static const GameState IN_PROGRESS;
  static const GameState DRAW;
  static const GameState RED_WINS;
  static const GameState YELLOW_WINS;

  static constexpr GameState wonBy(Color color) { return GameState{seatOf(color)}; }

  constexpr std::optional<Color> winner() const {
    return code_ >= 0 ? std::optional{colorOf(code_)} : std::nullopt;
  }

  constexpr bool operator==(const GameState&) const = default;

 private:
  constexpr explicit GameState(int code) : code_(code) {}

  int code_;  // The winner's seat, or negative while there is none.
};

inline constexpr GameState GameState::IN_PROGRESS{-1};
inline constexpr GameState GameState::DRAW{-2};
inline constexpr GameState GameState::RED_WINS = wonBy(Color::RED);
inline constexpr GameState GameState::YELLOW_WINS = wonBy(Color::YELLOW);

}  // namespace connect4
