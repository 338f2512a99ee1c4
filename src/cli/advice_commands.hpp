#pragma once

#include "cli/commands.hpp"
#include "coach/explanation.hpp"
#include "coach/review.hpp"

// The handlers of `hint`, `why` and `analyze`, and what the lessons and subcommands share with
// them.
namespace connect4::cli {

Reply hint(Session& session, std::string_view argument);
Reply why(Session& session, std::string_view argument);
Reply analyze(Session& session, std::string_view argument);

/// What `analyze on` keeps under the board. Empty if that is off, or no person is to move.
Values keptValues(Session& session);

coach::Advice advice(Session& session, bool isForEveryColumn);
coach::Critique critique(Session& session, const Game& game, int column,
                         const std::optional<ReviewedMove>& known = {});

}  // namespace connect4::cli
