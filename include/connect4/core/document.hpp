#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "connect4/core/game.hpp"

namespace connect4 {

inline constexpr int kDocumentFormat = 1;
inline constexpr std::size_t kMaxDocumentBytes = 32U << 20U;

/// The game as one line of JSON. `docs/scripting.md` describes the fields.
std::string toDocument(const Game& game);

/// Replays a document into a new game. Throws a `Refusal` that names the cause.
Game fromDocument(std::string_view text);

}  // namespace connect4
