#pragma once

#include <atomic>

#include "cli/commands.hpp"
#include "coach/explanation.hpp"
#include "coach/review.hpp"

namespace connect4::cli {

/// A review, with what there is to say of its turning point.
struct Report {
  coach::Review review;
  std::optional<coach::Critique> turningPoint;
};

/// Of the moves that were really played. `done` counts them as they are reviewed.
Report reportOn(const Match& match, Engine& engine, const Limits& limits, std::atomic<int>& done);
/// The same for the match of a session, which waits for it.
Report reportOn(Session& session);

}  // namespace connect4::cli
