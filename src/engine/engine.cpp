#include "connect4/engine/engine.hpp"

#include <array>
#include <cstdlib>
#include <exception>

#include "engine/exact/solver.hpp"
#include "engine/look_ahead.hpp"
#include "engine/questions.hpp"

namespace connect4 {
namespace {

using Clock = std::chrono::steady_clock;

// Of the think time. What is left at the end is for noticing that time is up.
constexpr double kExactShare = 0.55;
constexpr double kWholeShare = 0.92;

struct Skill {
  LookAheadLimits limits;
  /// The most by which a column may be overrated, in the look-ahead's own units.
  unsigned noise;
};

// Easy sees one reply, so it walks into any trap that takes two moves to spring.
constexpr std::array<Skill, 3> kSkills{{
    {{.depth = 2}, 300},
    {{.depth = 4, .nodes = 5'000}, 80},
    {{.depth = 9, .nodes = 20'000}, 12},
}};

class OutOfTime : public std::exception {};

/// Passes a search's news on, and stops it at a deadline.
class Stopwatch final : public SearchMonitor {
 public:
  Stopwatch(SearchMonitor& monitor, Clock::time_point deadline)
      : monitor_(monitor), deadline_(deadline) {}

  void onTick() override {
    monitor_.onTick();
    if (Clock::now() >= deadline_) {
      throw OutOfTime();
    }
  }

 private:
  SearchMonitor& monitor_;
  Clock::time_point deadline_;
};

Outcome outcomeOf(int score, const Game& game) {
  if (score == 0) {
    return {Outcome::Kind::DRAW, 0};
  }
  // A score fits two neighbouring move numbers, and only one of them is the winner's.
  const int latest = game.rules().cells() + 2 - 2 * std::abs(score);
  const int winnersNextMove = game.moveCount() + (score > 0 ? 1 : 2);
  return {score > 0 ? Outcome::Kind::WIN : Outcome::Kind::LOSS, score,
          latest - (latest - winnersNextMove) % 2};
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

}  // namespace

Engine::Engine(Options options) : options_(options) {}
Engine::~Engine() = default;

std::optional<std::string> Engine::whyUnsolvable(const Rules& rules) {
  if (exact::Solver::canHold(rules)) {
    return std::nullopt;
  }
  return rules.players() != 2 ? "the solver takes two players only"
                              : "the solver holds boards where columns x (rows + 1) is at most 128";
}

void Engine::solve(std::span<const Game> games, Question question, SearchMonitor& monitor,
                   const Report& report) {
  if (!games.empty()) {
    answer(solverFor(games.front().rules()), games, question, monitor, report);
  }
}

Analysis Engine::analyze(const Game& game, SearchMonitor& monitor) {
  return think(game, Purpose::EXPLAIN, monitor);
}

Engine::Decision Engine::decide(const Game& game, Level level, std::mt19937_64& random,
                                SearchMonitor& monitor) {
  // A guess that the other levels make is for `PERFECT` to think through.
  if (const std::optional<Decision> urgent = urgentMove(game);
      urgent && (!urgent->isEstimate || level != Level::PERFECT)) {
    return *urgent;
  }
  if (level == Level::PERFECT) {
    const Analysis analysis = think(game, Purpose::CHOOSE, monitor);
    return {pickColumn(analysis, 0, random), analysis.isEstimate};
  }
  const Skill& skill = kSkills.at(static_cast<int>(level));
  return {pickColumn(lookAhead(game, skill.limits, monitor), skill.noise, random), true};
}

Analysis Engine::think(const Game& game, Purpose purpose, SearchMonitor& monitor) {
  const auto after = [&, start = Clock::now()](double share) {
    return start + std::chrono::duration_cast<Clock::duration>(options_.thinkTime * share);
  };
  if (exact::Solver::canHold(game.rules())) {
    try {
      Stopwatch watch{monitor,
                      game.rules() == Rules{} ? Clock::time_point::max() : after(kExactShare)};
      return analyzeExactly(game, watch);
    } catch (const OutOfTime&) {
      // The look-ahead has the rest of the time.
    }
  }
  return lookAhead(
      game, {.deadline = after(kWholeShare), .everyColumn = purpose == Purpose::EXPLAIN}, monitor);
}

Analysis Engine::analyzeExactly(const Game& game, SearchMonitor& monitor) {
  Analysis analysis;
  solve({&game, 1}, {.everyColumn = true}, monitor, [&](std::size_t, const Scores& scores) {
    for (const std::optional<int> score : scores) {
      analysis.columns.push_back(score ? std::optional{outcomeOf(*score, game)} : std::nullopt);
    }
  });
  return analysis;
}

exact::Solver& Engine::solverFor(const Rules& rules) {
  if (!solver_ || rules != solverRules_) {
    solver_.reset();  // First, so that two tables never exist at once.
    solver_ = std::make_unique<exact::Solver>(
        rules, exact::Options{options_.threads, options_.memoryBytes, options_.useBook});
    solverRules_ = rules;
  }
  return *solver_;
}

}  // namespace connect4
