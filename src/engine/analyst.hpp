#pragma once

#include "engine/estimate/estimator.hpp"
#include "engine/findings.hpp"
#include "engine/workspace.hpp"

namespace connect4 {

/// Searches one position at full strength. After the short tactics, the estimator and the exact
/// solver take turns that grow ever longer: the one says which move to prove first, and the other
/// ends the search as soon as it can.
class Analyst {
 public:
  /// A `MOVE` is like `BEST_COLUMNS`, but waits for no proof once the choice is clear.
  enum class Goal { MOVE, BEST_COLUMNS, EVERY_COLUMN };

  /// `game` and `workspace` must outlive it. Throws `GameIsOver`.
  Analyst(const Game& game, Workspace& workspace, Goal goal, const Limits& limits);

  /// Makes the outcome of this column part of the goal. `known` is what is known of it already.
  void include(int column, const Outcome& known);
  const Findings& run();

 private:
  void addTactics();
  bool estimate(const Deadline& deadline);
  void prove(const Deadline& deadline);
  void proveBest(const Deadline& deadline);
  void solve(int column, int floor, const Deadline& deadline);
  std::vector<int> unsolvedOfGoal() const;
  bool isDone() const;
  bool isChoiceClear();
  bool isInReachOfSolver() const;

  const Game& game_;
  Workspace& workspace_;
  Goal goal_;
  Deadline deadline_;
  Findings findings_;
  std::optional<estimate::Estimator> estimator_;
  /// The columns whose own outcome is asked for.
  std::vector<int> included_;
  int leader_ = -1;
  int roundsInLead_ = 0;
};

}  // namespace connect4
