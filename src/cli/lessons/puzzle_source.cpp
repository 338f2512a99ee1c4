#include "cli/lessons/puzzle_source.hpp"

#include <fmt/format.h>

#include "cli/consult.hpp"

namespace connect4::cli {

void PuzzleSource::use(std::vector<coach::Puzzle> puzzles) {
  std::erase_if(puzzles,
                [&](const coach::Puzzle& puzzle) { return depth_ && puzzle.winsIn != depth_; });
  std::ranges::reverse(puzzles);
  const auto count = static_cast<int>(puzzles.size());
  left_ = std::min(left_.value_or(count), count);
  given_ = std::move(puzzles);
}

coach::Puzzle PuzzleSource::next(Session& session, int level) {
  std::optional<coach::Puzzle> puzzle;
  if (given_) {
    puzzle = std::move(given_->back());
    given_->pop_back();
  } else {
    puzzle = consult(session, "Making a puzzle", [&](Engine& engine, const Limits& limits) {
      const Deadline deadline{{thinkTime_, limits.stop}};
      std::optional<coach::Puzzle> made;
      // Each lower level gets half the time of the one above.
      double share = depth_ || level == 1 ? 1 : 0.5;
      for (int depth = depth_.value_or(level); !made && depth >= depth_.value_or(1); --depth) {
        made = maker_.make(engine, depth, deadline.limitsOfPart(depth == 1 ? 1 : share));
        share /= 2;
      }
      return made;
    });
  }
  if (!puzzle) {
    throw Refusal(fmt::format("found no new puzzle{} on this board in {} s; --think allows more",
                              depth_ ? fmt::format(" of depth {}", *depth_) : "",
                              thinkTime_.count()));
  }
  left_ = left_ ? std::optional{*left_ - 1} : std::nullopt;
  return std::move(*puzzle);
}

}  // namespace connect4::cli
