#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "connect4/core/document.hpp"

namespace connect4 {

/// What a text may leave unsaid.
struct Conventions {
  /// For moves and flat boards. Other boards have their own size, and JSON may have all of it.
  Rules::Values rules;
  bool isZeroBased = false;
  /// The disc that started, for a board with as many of one as of the other.
  std::string first;
  /// The discs of both players, in turn, where a board may have others than the usual ones.
  std::vector<std::string> discs;
  /// Whether a last number that could be one more move could also be a score.
  bool mayHaveScore = true;
};

/// A position as a game, and where that came from.
struct Reading : SavedGame {
  /// The position as one word that reads back: numbers from 1 as they were written, a board as a
  /// board, and the rest as `formatMoveList` has it.
  std::string word;
  /// A board has no history, so its moves are only one order that leads there.
  bool isBoard = false;
  /// Whether the disc that is usually the second player's started, and so is the first seat's.
  bool hasSwappedDiscs = false;
  /// Whether the text said who the players are.
  bool hasPlayers = false;
  /// What a person should know of it, in whole sentences. Often empty.
  std::string remark;
};

/// Reads any form of `docs/positions.md`, on one line or many. Throws a `Refusal` that names the
/// cause and its place, or both readings where there are two.
Reading readPosition(std::string_view text, const Conventions& conventions = {});

/// Throws `Refusal` unless `symbol` can stand in `Conventions::first`.
void checkFirst(std::string_view symbol, const std::vector<std::string>& discs = {});

}  // namespace connect4
