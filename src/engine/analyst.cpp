#include "engine/analyst.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/tactics.hpp"

namespace connect4 {
namespace {

using namespace std::chrono_literals;
using estimate::Edge;
using estimate::Verdict;
using Kind = Outcome::Kind;

constexpr Seconds kFirstRound = 250us;
constexpr double kShareOfTactics = 0.5;
/// Of the time, for the solver: where it may finish, and where it can find only a quick win.
constexpr double kShareOfSolver = 0.6;
constexpr double kShareOfQuickWins = 0.1;
/// The empty cells with which the solver often finishes, and how many more twice the time allows.
constexpr double kCellsSolvedInASecond = 56;
constexpr double kCellsPerDoubling = 2.5;
/// Of the estimator's visits, for the columns that are asked for, good or bad.
constexpr float kShareOfIncluded = 0.4F;
/// Nobody notices a shorter wait, so an estimate never ends before it.
constexpr Seconds kShortestWait = 200ms;

/// A tree's average includes moves that it tried and would never play, so it is too near even.
double calibrated(const Edge& edge, const Rules& rules) {
  constexpr double kNearestToCertain = 1e-3;
  const double average = estimate::Estimator::chanceOf(edge);
  if (!edge.verdict.isOpen()) {
    return average;
  }
  const double others = rules.players() - 1;
  // Fitted to played-out games. With longer lines more of them are draws.
  const double boldnessOfTwo = rules.connect() <= 4 ? 1.85 : 1.25;
  const double boldness = rules.players() == 2 ? boldnessOfTwo : 1;
  const double mine = std::pow(average * others, boldness);
  const double theirs = others * std::pow(1 - average, boldness);
  return std::lerp(kNearestToCertain, 1 - kNearestToCertain, mine / (mine + theirs));
}

Outcome outcomeOf(const Edge& edge, int column, const Game& game) {
  // A column that borrows the edge of another shares no proof, and comes just after it.
  if (edge.verdict.kind != Verdict::Kind::PROVEN || edge.column != column) {
    return {.chance = calibrated(edge, game.rules()) - (edge.column != column ? 1e-12 : 0)};
  }
  return edge.verdict.winner == Verdict::kNobody
             ? Outcome::draw(game.rules())
             : Outcome::decidedBy(game.moveCount() + edge.verdict.moves, game, false);
}

Verdict verdictOf(const Outcome& proof, const Game& game) {
  return proof.kind == Kind::DRAW
             ? Verdict::draw()
             : Verdict::win(seatOf(game.playerOfMove(proof.lastMove - 1).color),
                            proof.lastMove - game.moveCount());
}

}  // namespace

Analyst::Analyst(const Game& game, Workspace& workspace, Goal goal, const Limits& limits)
    : game_(game),
      workspace_(workspace),
      goal_(goal),
      deadline_(Deadline::safelyWithin(limits)),
      findings_(game) {
  game.checkInProgress();
  if (goal == Goal::EVERY_COLUMN) {
    included_ = findings_.ranking();
  }
}

void Analyst::include(int column, const Outcome& known) {
  included_.push_back(column);
  findings_.add(column, known);
}

const Findings& Analyst::run() {
  addTactics();
  if (game_.rules() == Rules{} && !isDone()) {
    // With its book the solver needs no guide, and only a very short limit stops it.
    prove(deadline_.share(0.7));
  }
  const bool canSolve = exact::Solver::canHold(game_.rules());
  for (Seconds round = kFirstRound; !isDone(); round *= 2) {
    const Seconds time = std::min(round, deadline_.timeLeft().value_or(round));
    const double share = isInReachOfSolver() ? kShareOfSolver : kShareOfQuickWins;
    const Seconds forSolver = canSolve ? time * share : Seconds{};
    const bool canGoOn = estimate(deadline_.within(time - forSolver));
    if (canSolve) {
      prove(deadline_.within(canGoOn ? forSolver : time));
    }
    if (deadline_.hasPassed() || (!canGoOn && !canSolve) || isChoiceClear()) {
      break;
    }
  }
  return findings_;
}

void Analyst::addTactics() {
  const Rules& rules = game_.rules();
  // With two players, the other's wins in three are cheap to find too.
  const int moves = movesUpTo(3, rules) + (rules.players() == 2 ? 1 : 0);
  const Tactics tactics =
      findTactics(game_, {moves, included_.empty(), deadline_.share(kShareOfTactics)});
  for (const int column : findings_.ranking()) {
    if (const int length = tactics.lengths[column]; length > 0) {
      findings_.add(column, Outcome::decidedBy(game_.moveCount() + length, game_, true));
    } else if (game_.moveCount() + 1 == rules.cells()) {
      findings_.add(column, Outcome::draw(rules));
    }
  }
  findings_.ruleOutUpTo(game_.moveCount() + tactics.searched);
}

/// Returns whether there is more to estimate.
bool Analyst::estimate(const Deadline& deadline) {
  if (!estimator_) {
    estimator_.emplace(game_, workspace_.nodeTable(deadline_.timeLeft()), workspace_.model(),
                       workspace_.threads());
    const std::size_t shares = std::min(included_.size(), estimator_->edges().size()) + 1;
    for (const int column : included_) {
      estimator_->reserve(column, kShareOfIncluded / static_cast<float>(shares));
    }
  }
  for (const Edge& edge : estimator_->edges()) {
    if (const Outcome& known = findings_.outcomeOf(edge.column); known.kind != Kind::ESTIMATE) {
      estimator_->settle(edge.column, verdictOf(known, game_));
    }
  }
  const bool canGoOn = estimator_->search(deadline);
  for (const int column : findings_.ranking()) {
    findings_.add(column, outcomeOf(estimator_->edgeOf(column), column, game_));
  }
  return canGoOn;
}

void Analyst::prove(const Deadline& deadline) {
  proveBest(unsolvedOfGoal().empty() ? deadline : deadline.share(0.6));
  const std::vector<int> columns = unsolvedOfGoal();
  for (auto left = static_cast<double>(columns.size()); const int column : columns) {
    solve(column, -kInfinity, deadline.share(1 / left--));
  }
}

/// Solves the leader. Of each other column it asks only whether it is as good.
void Analyst::proveBest(const Deadline& deadline) {
  const std::vector<int> ranking = findings_.ranking();
  int best = ranking.front();
  for (const int column : ranking) {
    const Bounds known = findings_.boundsOf(best);
    if (column == best) {
      solve(column, -kInfinity, deadline.share(0.75));
    } else if (known.isExact()) {
      solve(column, known.low - 1, deadline.share(0.75));
    } else {
      solve(column, std::max(known.low - 1, 0), deadline.share(0.5));
    }
    best = findings_.boundsOf(column).low > known.low ? column : best;
  }
}

/// Finds the score of a column, or that it is at most `floor`.
void Analyst::solve(int column, int floor, const Deadline& deadline) {
  const Bounds known = findings_.boundsOf(column);
  if (known.isExact() || known.high <= floor || deadline.hasPassed()) {
    return;
  }
  Game next = game_;
  next.playMove(column);
  workspace_.solver().solve({&next, 1}, {-kInfinity, -floor}, deadline,
                            [&](std::size_t /*index*/, Bounds bounds) {
                              const auto [low, high] = bounds.forOpponent();
                              findings_.add(column, Bounds{low > floor ? low : -kInfinity, high});
                            });
}

std::vector<int> Analyst::unsolvedOfGoal() const {
  std::vector<int> columns = included_;
  std::erase_if(columns, [&](int column) { return findings_.outcomeOf(column).isExact; });
  return columns;
}

bool Analyst::isDone() const {
  const std::vector<int> ranking = findings_.ranking();
  const int best = ranking.front();
  return unsolvedOfGoal().empty() && (goal_ == Goal::MOVE || findings_.outcomeOf(best).isExact) &&
         std::ranges::all_of(std::span{ranking}.subspan(1),
                             [&](int column) { return findings_.isSettledAgainst(column, best); });
}

/// Whether the same move has led for long, and by so much that the time left will not change it.
bool Analyst::isChoiceClear() {
  const int leader = findings_.ranking().front();
  roundsInLead_ = std::exchange(leader_, leader) == leader ? roundsInLead_ + 1 : 1;
  const std::optional<Seconds> left = deadline_.timeLeft();
  const bool awaitsProof = goal_ != Goal::MOVE && isInReachOfSolver();
  if (!left || !included_.empty() || awaitsProof || deadline_.elapsed() < kShortestWait ||
      roundsInLead_ < 3) {
    return false;
  }
  const double used = deadline_.elapsed() / (deadline_.elapsed() + *left);
  const double lead =
      findings_.outcomeOf(leader).kind == Kind::WIN ? 1 : estimator_->shareOfVisits(leader);
  return used > 0.1 && lead > 1 - 2 * used;
}

/// Whether the solver may well finish in the time allowed.
bool Analyst::isInReachOfSolver() const {
  const std::optional<Seconds> left = deadline_.timeLeft();
  const double doublings = left ? std::log2((deadline_.elapsed() + *left).count()) : 1e9;
  return exact::Solver::canHold(game_.rules()) &&
         game_.rules().cells() - game_.moveCount() <=
             kCellsSolvedInASecond + kCellsPerDoubling * doublings;
}

}  // namespace connect4
