#pragma once

#include "cli/session.hpp"
#include "cli/storage/kept_games.hpp"
#include "cli/terminal/terminal.hpp"

namespace connect4::cli {

/// Plays a session on the screen that suits `terminal`, and keeps its games if a person is there.
/// `kept` is the file of a game that is being continued, or null. Returns the exit status.
int playOn(Terminal& terminal, Session& session, std::shared_ptr<KeptGame> kept);

}  // namespace connect4::cli
