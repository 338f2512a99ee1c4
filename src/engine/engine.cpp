#include "connect4/engine/engine.hpp"

#include <array>
#include <climits>
#include <cstdlib>

#include "engine/exact/solver.hpp"
#include "engine/look_ahead.hpp"

namespace connect4 {
namespace {

// Of a search's time. What is left at the end is for noticing that time is up.
constexpr double kExactShare = 0.55;
constexpr double kWholeShare = 0.92;

struct Skill {
  int depth;
  long long nodes;
  /// The most by which a column may be overrated, in the look-ahead's own units.
  unsigned noise;
};

// Easy sees one reply, so it walks into any trap that takes two moves to spring.
constexpr std::array<Skill, 3> kSkills{{{2, LLONG_MAX, 300}, {4, 5'000, 80}, {9, 20'000, 12}}};

Limits shareOf(Limits limits, double share) {
  if (limits.time) {
    *limits.time *= share;
  }
  return limits;
}

Outcome outcomeOf(int score, const Game& game) {
  if (score == 0) {
    return {Outcome::Kind::DRAW, 0};
  }
  int lastMove = game.moveCount() + (score > 0 ? 1 : 2);
  while (winScore(game.rules().cells() - lastMove + 1) > std::abs(score)) {
    lastMove += 2;
  }
  return {score > 0 ? Outcome::Kind::WIN : Outcome::Kind::LOSS, score, lastMove};
}

/// The best column once each is overrated by up to `noise`. Ties are broken at random.
int pickColumn(const Analysis& analysis, unsigned noise, std::mt19937_64& random) {
  int picked = -1;
  std::pair<int, std::uint64_t> best;
  for (int column = 0; column < std::ssize(analysis.columns); ++column) {
    if (const std::optional<Outcome>& outcome = analysis.columns[column]) {
      // Remainders, because the standard distributions differ between libraries.
      const int error = outcome->lastMove > 0 ? 0 : static_cast<int>(random() % (noise + 1));
      if (const std::pair rank{outcome->value + error, random()}; picked < 0 || rank > best) {
        best = rank;
        picked = column;
      }
    }
  }
  return picked;
}

/// Fills in the columns that end the game, and returns the positions that the others lead to.
std::vector<Game> expand(const Game& game, Precision precision, Engine::Scores& scores) {
  std::vector<Game> children;
  scores.assign(game.rules().columns(), std::nullopt);
  for (int column = 0; column < game.rules().columns(); ++column) {
    if (game.board().canDrop(column)) {
      Game child = game;
      const bool wins = child.playMove(column).winner().has_value();
      const int score = wins ? winScore(game.rules().cells() - game.moveCount()) : 0;
      scores[column] = (child.isOver() ? Bounds::exactly(score) : Bounds{}).at(precision);
      if (!child.isOver()) {
        children.push_back(std::move(child));
      }
    }
  }
  return children;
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
  std::vector<Scores> scores(games.size(), Scores{Bounds{}.at(query.precision)});
  const auto report = [&](std::size_t index) {
    onProgress ? onProgress(index, scores[index]) : void();
  };
  std::vector<Game> children;
  std::vector<std::size_t> parents;
  for (std::size_t index = 0; index < games.size(); ++index) {
    games[index].checkInProgress();
    if (games[index].rules() != games.front().rules()) {
      throw Refusal("games that are solved together must have the same rules");
    }
    checkSolvable(games[index].rules());
    if (query.everyColumn) {
      std::ranges::move(expand(games[index], query.precision, scores[index]),
                        std::back_inserter(children));
      parents.resize(children.size(), index);
      report(index);
    }
  }

  const auto onBounds = [&](std::size_t position, Bounds bounds) {
    if (query.everyColumn) {
      scores[parents[position]][children[position].moves().back()] = bounds.forOpponent();
      report(parents[position]);
    } else {
      scores[position][0] = bounds;
      report(position);
    }
  };
  if (const std::span<const Game> positions = query.everyColumn ? children : games;
      !positions.empty()) {
    solverFor(games.front().rules()).solve(positions, query.precision, deadline, onBounds);
  }
  return scores;
}

Analysis Engine::analyze(const Game& game, const Limits& limits) {
  game.checkInProgress();
  return search(game, Goal::EVERY_COLUMN, limits);
}

Choice Engine::bestMove(const Game& game, const Limits& limits) {
  std::mt19937_64 tieBreaker;
  return chooseMove(game, Level::PERFECT, tieBreaker, limits);
}

Choice Engine::chooseMove(const Game& game, Level level, std::mt19937_64& random,
                          const Limits& limits) {
  game.checkInProgress();
  while (level == Level::RANDOM) {
    if (const auto column = static_cast<int>(random() % game.rules().columns());
        game.board().canDrop(column)) {
      return {column};
    }
  }
  // A block that may not be needed is good enough for the other levels, and `PERFECT` searches.
  if (const std::optional<Choice> urgent = urgentMove(game);
      urgent && (!urgent->isEstimate || level != Level::PERFECT)) {
    return {urgent->column};
  }
  if (level == Level::PERFECT) {
    const Analysis analysis = search(game, Goal::BEST_COLUMN, limits);
    return {pickColumn(analysis, 0, random), analysis.isEstimate};
  }
  const Skill& skill = kSkills.at(static_cast<int>(level));
  const Deadline deadline{shareOf(limits, kWholeShare)};
  return {pickColumn(lookAhead(game, {skill.depth, skill.nodes, deadline}), skill.noise, random)};
}

Analysis Engine::search(const Game& game, Goal goal, const Limits& limits) {
  const Deadline deadline{shareOf(limits, kWholeShare)};
  if (exact::Solver::canHold(game.rules())) {
    const Scores scores = solve({&game, 1}, {.everyColumn = true}, shareOf(limits, kExactShare))[0];
    if (isExact(scores)) {
      Analysis analysis;
      for (const std::optional<Bounds>& score : scores) {
        analysis.columns.push_back(score ? std::optional{outcomeOf(score->low, game)}
                                         : std::nullopt);
      }
      return analysis;
    }
  }
  return lookAhead(game, {.deadline = deadline, .everyColumn = goal == Goal::EVERY_COLUMN});
}

exact::Solver& Engine::solverFor(const Rules& rules) {
  if (!solver_ || rules != solverRules_) {
    solver_.reset();  // First, so that two tables never exist at once.
    solver_ = std::make_unique<exact::Solver>(rules, options_);
    solverRules_ = rules;
  }
  return *solver_;
}

}  // namespace connect4
