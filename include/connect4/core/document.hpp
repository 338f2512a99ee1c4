#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "connect4/core/game.hpp"
#include "connect4/core/tally.hpp"

namespace connect4 {

inline constexpr int kDocumentFormat = 1;
inline constexpr std::size_t kMaxDocumentBytes = 32U << 20U;

/// The game as one line of JSON. `docs/scripting.md` describes the fields.
std::string toDocument(const Game& game);

/// Replays a document into a new game. Throws a `Refusal` that names the cause.
Game fromDocument(std::string_view text);

/// All that a document may hold.
struct SavedGame {
  Game game;
  std::optional<Tally> tally;
  /// Those that a bot had. They load as people's.
  std::vector<int> botSeats;
};

/// With the tally, and which seats are bots'.
std::string toDocument(const Game& game, const Tally& tally);
SavedGame readSavedGame(std::string_view text);

}  // namespace connect4
