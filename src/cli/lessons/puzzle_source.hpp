#pragma once

#include "cli/session.hpp"
#include "coach/puzzle.hpp"

namespace connect4::cli {

/// Where the puzzles of one sitting come from: the wins that were missed in a game, or the maker.
class PuzzleSource {
 public:
  /// With a `depth`, only puzzles of that depth. With a `count`, no more than so many.
  PuzzleSource(coach::PuzzleMaker maker, std::optional<int> depth, std::optional<int> count,
               Seconds thinkTime)
      : maker_(std::move(maker)), depth_(depth), left_(count), thinkTime_(thinkTime) {}

  /// Gives these, in place of any that are made.
  void use(std::vector<coach::Puzzle> puzzles);
  /// Whether `next` heeds the level.
  bool followsLevel() const { return !depth_ && !given_; }
  bool isSpent() const { return left_ == 0; }

  /// Of depth `level` or, where the board has none, a lower one. Throws `Refusal` if none is found.
  coach::Puzzle next(Session& session, int level);

 private:
  coach::PuzzleMaker maker_;
  std::optional<int> depth_;
  std::optional<int> left_;
  Seconds thinkTime_;
  /// The last one first.
  std::optional<std::vector<coach::Puzzle>> given_;
};

}  // namespace connect4::cli
