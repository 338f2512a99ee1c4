#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "connect4/core/game.hpp"

namespace connect4 {

/// Whether `word` has the form of a packed list on this board, such as `4453`.
bool isPackedList(std::string_view word, const Rules& rules, int firstColumn = 1);

/// What stands inside any brackets or quotes around a list, up to a comment.
std::string_view unwrapped(std::string_view list);

/// Reads `4,4,5,3`, `[4, 4, 5, 3]`, `4453` or `-` into columns counted from 0. The list counts
/// from `firstColumn`. Throws `Refusal`. `readPosition` takes every other form too.
std::vector<int> parseMoveList(std::string_view text, const Rules& rules, int firstColumn = 1);

/// The columns played, counted from 1, with `separator` between them.
std::string joinMoves(const Game& game, std::string_view separator);

/// The shortest text that `parseMoveList` reads back as the moves of `game`.
std::string formatMoveList(const Game& game);

/// Plays `columns` on from `game`. Throws a `Refusal` that gives the number of the illegal move.
Game replay(Game game, std::span<const int> columns);
/// The same moves, made by other players. It forgets the moves that could be redone.
Game withPlayers(const Game& game, std::vector<Player> players);
/// The same, with a person in each seat that a program had.
Game withOnlyHumans(const Game& game);

}  // namespace connect4
