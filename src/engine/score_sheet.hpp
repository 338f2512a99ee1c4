#pragma once

#include "connect4/engine/deadline.hpp"

namespace connect4 {

/// The scores of one call of `Engine::solve`. It turns the games into positions for the solver,
/// which are their children if every column is asked for, and its answers back into theirs.
class ScoreSheet {
 public:
  /// The arguments must outlive it. Throws as `Engine::solve` does.
  ScoreSheet(std::span<const Game> games, const Engine::Query& query,
             const Engine::OnProgress& onProgress);

  std::span<const Game> positions() const { return query_.everyColumn ? children_ : games_; }
  Precision precision() const {
    return query_.everyColumn ? query_.precision.forOpponent() : query_.precision;
  }

  void narrow(std::size_t position, Bounds bounds);
  /// The children of a game share its time.
  Deadline deadlineOf(std::size_t position);
  void giveUp(std::size_t position) { report(gameOf(position), 1); }

  std::vector<Engine::Scores> scores() && { return std::move(scores_); }

 private:
  void expand(std::size_t index);
  std::size_t gameOf(std::size_t position) const {
    return query_.everyColumn ? parents_[position] : position;
  }
  void report(std::size_t index, int finished);

  std::span<const Game> games_;
  const Engine::Query& query_;
  const Engine::OnProgress& onProgress_;
  std::vector<Game> children_;
  std::vector<std::size_t> parents_;
  std::vector<Engine::Scores> scores_;
  /// For each game, how many of its positions are neither solved nor given up.
  std::vector<int> unfinished_;
  /// Of the latest game on which work has begun.
  std::pair<std::size_t, Deadline> latest_{SIZE_MAX, {}};
};

}  // namespace connect4
