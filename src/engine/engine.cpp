#include "connect4/engine/engine.hpp"

#include <cmath>

#include "engine/analyst.hpp"
#include "engine/levels.hpp"
#include "engine/score_sheet.hpp"

namespace connect4 {
namespace {

using Goal = Analyst::Goal;

/// A game that has stopped short is left to the search.
Outcome outcomeOfEnd(const Game& game) {
  return game.state().winner() ? Outcome::decidedBy(game.moveCount(), game, true) : Outcome{};
}

}  // namespace

Engine::Engine(Options options) : options_(options) {}
Engine::Engine() = default;
Engine::~Engine() = default;

void Engine::checkSolvable(const Rules& rules) { exact::Solver::checkHolds(rules); }

int Engine::score(const Game& game) {
  return solve({&game, 1}, {}, {.time = std::nullopt})[0][0].value_or(Bounds{}).low;
}

std::vector<Engine::Scores> Engine::solve(std::span<const Game> games, Query query,
                                          const Limits& limits, const OnProgress& onProgress) {
  const Deadline deadline{limits};
  ScoreSheet sheet{games, query, onProgress};
  const exact::OnBounds onBounds = std::bind_front(&ScoreSheet::narrow, &sheet);
  exact::Watch watch{.nodes = query.nodes};
  if (query.timeEach) {
    watch.deadlineOf = std::bind_front(&ScoreSheet::deadlineOf, &sheet);
    watch.onGivenUp = std::bind_front(&ScoreSheet::giveUp, &sheet);
  }
  if (!sheet.positions().empty()) {
    workspaceFor(games.front().rules())
        .soleSolver()
        .solve(sheet.positions(), sheet.precision(), deadline, onBounds, watch);
  }
  return std::move(sheet).scores();
}

Analysis Engine::analyze(const Game& game, const Limits& limits) {
  return Analyst{game, workspaceFor(game.rules()), Goal::EVERY_COLUMN, limits}.run().analysis();
}

Analysis Engine::analyzeBest(const Game& game, const Limits& limits) {
  return Analyst{game, workspaceFor(game.rules()), Goal::BEST_COLUMNS, limits}.run().analysis();
}

Choice Engine::bestMove(const Game& game, const Limits& limits) {
  std::mt19937_64 tieBreaker;
  return chooseMove(game, Level::PERFECT, tieBreaker, limits);
}

Choice Engine::chooseMove(const Game& game, Level level, std::mt19937_64& random,
                          const Limits& limits) {
  Workspace& workspace = workspaceFor(game.rules());
  if (level != Level::PERFECT) {
    game.checkInProgress();
    return {playAtLevel(game, level, workspace, random, Deadline::safelyWithin(limits))};
  }
  Analyst analyst{game, workspace, Goal::MOVE, limits};
  const Findings& findings = analyst.run();
  const int column = anyOf(findings.analysis().bestColumns(), random);
  return {column, !findings.isProvenBest(column)};
}

std::vector<ReviewedMove> Engine::review(Game game, const Limits& limits,
                                         const std::function<void(int)>& onProgress) {
  const Deadline budget{
      {limits.time ? std::optional{reviewTime(game.moveCount(), *limits.time)} : std::nullopt}};
  std::vector<ReviewedMove> moves;
  while (game.moveCount() > 0) {
    const int column = game.moves().back();
    const Outcome later = moves.empty() ? outcomeOfEnd(game) : moves.back().before;
    game.undo();
    // What a quick position leaves goes to the earlier ones.
    const std::optional<Seconds> share = budget.share(1.0 / (game.moveCount() + 1)).timeLeft();
    Analyst analyst{game,
                    workspaceFor(game.rules()),
                    Goal::BEST_COLUMNS,
                    {std::min(share, limits.time), limits.stop}};
    analyst.include(column, later.lastMove > 0
                                ? Outcome::decidedBy(later.lastMove, game, later.isExact)
                                : later);
    const Findings& findings = analyst.run();
    if (limits.stop.stop_requested()) {
      break;
    }
    const Analysis analysis = findings.analysis();
    moves.push_back({analysis.position, findings.outcomeOf(column), analysis.bestColumns()});
    onProgress ? onProgress(static_cast<int>(moves.size())) : void();
  }
  std::ranges::reverse(moves);
  return moves;
}

Workspace& Engine::workspaceFor(const Rules& rules) {
  if (!workspace_ || rules != workspace_->rules()) {
    workspace_ = std::make_unique<Workspace>(rules, options_);
  }
  return *workspace_;
}

Seconds reviewTime(int moves, Seconds thinkTime) {
  return thinkTime * std::min(std::sqrt(moves) / 3, 5.5);
}

}  // namespace connect4
