#pragma once

namespace connect4::cli {

/// What the prompt is for, which decides its commands. A bit each, so that a command can name
/// several. The first three are ways to take part in a real game.
enum Role : unsigned {
  LOCAL = 1,
  HOST = 2,
  GUEST = 4,
  REVIEW = 8,
  /// Playing on from a position of a review.
  TRIAL = 16,
  PUZZLE = 32,
};

inline constexpr unsigned kInGame = LOCAL | HOST | GUEST;
inline constexpr unsigned kAnywhere = kInGame | REVIEW | TRIAL | PUZZLE;

}  // namespace connect4::cli
