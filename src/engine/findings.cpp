#include "engine/findings.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "engine/exact/solver.hpp"

namespace connect4 {
namespace {

using Kind = Outcome::Kind;

/// How far an estimate stays from what only a proof can claim.
constexpr double kDoubt = 1e-9;

Outcome outcomeOfScore(int score, const Game& game, bool isExact) {
  if (score == 0) {
    return Outcome::draw(game.rules());
  }
  int lastMove = game.moveCount() + (score > 0 ? 1 : 2);
  while (winScore(game.rules().cells() - lastMove + 1) > std::abs(score)) {
    lastMove += 2;
  }
  return Outcome::decidedBy(lastMove, game, isExact);
}

Bounds boundsOfProof(Outcome proof, const Rules& rules) {
  const bool isExact = std::exchange(proof.isExact, true);
  const int score = proof.score(rules).value_or(0);
  return {isExact || score > 0 ? score : -kInfinity, isExact || score < 0 ? score : kInfinity};
}

}  // namespace

Findings::Findings(const Game& game)
    : game_(game),
      hasScores_(exact::Solver::canHold(game.rules())),
      columns_(game.rules().columns(), {{.chance = 1.0 / game.rules().players()}}) {}

void Findings::add(int column, const Outcome& outcome) {
  auto& [known, score] = columns_[column];
  if (outcome.kind == Kind::ESTIMATE) {
    if (known.kind == Kind::ESTIMATE) {
      known.chance = std::clamp(outcome.chance, score.low >= 0 ? 0.5 + kDoubt : kDoubt,
                                score.high <= 0 ? 0.5 - kDoubt : 1 - kDoubt);
    }
  } else if (hasScores_) {
    add(column, boundsOfProof(outcome, game_.rules()));
  } else if (known.kind == Kind::ESTIMATE || outcome.isExact || outcome.lastMove < known.lastMove) {
    known = outcome;
  }
}

void Findings::add(int column, Bounds score) {
  Column& known = columns_[column];
  known.score = known.score.narrowedBy(score);
  if (const auto [low, high] = known.score; low > 0 || high < 0 || low == high) {
    known.outcome = outcomeOfScore(low > 0 ? low : high, game_, low == high);
  } else {
    add(column, known.outcome);
  }
}

std::vector<int> Findings::ranking() const {
  std::vector<int> columns;
  for (int column = 0; column < game_.rules().columns(); ++column) {
    if (game_.board().canDrop(column)) {
      columns.push_back(column);
    }
  }
  const auto offCentre = [&](int column) {
    return std::pair{game_.rules().offCentre(column), column};
  };
  std::ranges::sort(columns, [&](int left, int right) {
    return outcomeOf(left).isBetterThan(outcomeOf(right)) ||
           (!outcomeOf(right).isBetterThan(outcomeOf(left)) && offCentre(left) < offCentre(right));
  });
  return columns;
}

bool Findings::isWorse(int column, int best) const {
  const Outcome& mine = outcomeOf(column);
  const Outcome& theirs = outcomeOf(best);
  if (mine.isExact) {
    // What is not decided by then beats a loss that is.
    const bool losesFirst =
        mine.kind == Kind::LOSS && mine.lastMove <= quietUpTo_ && !theirs.isExact;
    return losesFirst ||
           (theirs.isBetterThan(mine) && (theirs.isExact || theirs.kind == Kind::WIN));
  }
  return (theirs.kind == Kind::WIN && theirs.lastMove <= quietUpTo_) ||
         (mine.kind == Kind::LOSS && theirs.kind > Kind::LOSS) ||
         boundsOf(column).high < boundsOf(best).low;
}

bool Findings::isSettledAgainst(int column, int best) const {
  return isWorse(column, best) || (outcomeOf(column).isExact && outcomeOf(best).isExact);
}

bool Findings::isProvenBest(int best) const {
  return std::ranges::all_of(ranking(), [&](int column) {
    return column == best || isSettledAgainst(column, best) ||
           boundsOf(column).high <= boundsOf(best).low;
  });
}

Outcome Findings::outcomeOfPosition() const {
  const std::vector<int> ranked = ranking();
  const int best = ranked.front();
  Outcome outcome = outcomeOf(best);
  outcome.isExact &= isProvenBest(best);
  const int players = game_.rules().players();
  for (const int column : std::span{ranked}.subspan(1)) {
    // Where the mover can choose how the game ends, no other player can force anything.
    const Outcome& other = outcomeOf(column);
    const bool endsAlike =
        other.kind == outcome.kind && (other.lastMove - outcome.lastMove) % players == 0;
    if (players > 2 && outcome.kind != Kind::WIN && !endsAlike) {
      return {.chance = std::max(outcome.chance, kDoubt)};
    }
  }
  return outcome.kind == Kind::DRAW && !outcome.isExact ? Outcome{.chance = outcome.chance}
                                                        : outcome;
}

Analysis Findings::analysis() const {
  Analysis analysis{outcomeOfPosition()};
  for (int column = 0; column < game_.rules().columns(); ++column) {
    analysis.columns.push_back(game_.board().canDrop(column) ? std::optional{outcomeOf(column)}
                                                             : std::nullopt);
  }
  return analysis;
}

}  // namespace connect4
