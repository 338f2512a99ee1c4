#include "coach/explanation.hpp"

#include "coach/threats.hpp"
#include "connect4/engine/deadline.hpp"

namespace connect4::coach {
namespace {

using Kind = Outcome::Kind;

/// The rest is for the lines, whose positions the engine has mostly seen by then.
constexpr double kShareOfAnalysis = 0.85;
constexpr double kShareOfOneMove = 0.05;
/// Of equally good lines, so many are looked at for one that has a reason.
constexpr int kLinesTried = 8;

/// The moves that lead on to `goal`. None where that cannot be proven in time.
std::vector<int> bestMoves(Engine& engine, const Game& game, const Outcome& goal,
                           const Deadline& deadline) {
  if (const std::vector<Cell> wins = openThreats(game.board(), game.currentPlayer().color);
      !wins.empty()) {
    return {wins.front().column};
  }
  if (goal.kind == Kind::ESTIMATE) {
    return {};
  }
  if (const std::vector<Cell> threats = openThreats(game.board(), nextMoverOf(game));
      !threats.empty() && game.rules().players() == 2) {
    return {threats.front().column};
  }
  if (deadline.hasPassed()) {
    return {};
  }
  const Analysis analysis = engine.analyzeBest(game, deadline.limitsOfPart(kShareOfOneMove));
  const Outcome& found = analysis.position;
  const bool isOnCourse =
      goal.kind == Kind::DRAW
          ? found.kind == Kind::DRAW
          : found.lastMove > 0 && found.lastMove <= goal.lastMove &&
                (goal.lastMove - found.lastMove) % game.rules().players() == 0 &&
                (!goal.isExact || found.lastMove == goal.lastMove);
  return isOnCourse ? analysis.bestColumns() : std::vector<int>{};
}

Explanation explainWithin(Engine& engine, const Game& start, int column, const Outcome& outcome,
                          const Deadline& deadline) {
  std::optional<Explanation> first;
  std::mt19937_64 random;  // Not seeded, so that a position always gets the same line.
  for (int tried = 0; tried < kLinesTried; ++tried) {
    Game game = start;
    std::vector<int> line{column};
    bool hadChoice = false;
    while (game.playMove(line.back()) == GameState::IN_PROGRESS) {
      const std::vector<int> moves = bestMoves(engine, game, outcome, deadline);
      if (moves.empty()) {
        break;
      }
      hadChoice |= moves.size() > 1;
      line.push_back(tried == 0 ? plainestOf(moves, game) : moves[random() % moves.size()]);
    }
    Explanation explanation{outcome, line, reasonFor(start, line)};
    if (explanation.reason.kind != Reason::Kind::NONE) {
      return explanation;
    }
    first = first.value_or(explanation);
    if (!hadChoice || !game.state().winner()) {
      break;
    }
  }
  return first.value_or(Explanation{});
}

}  // namespace

Explanation explain(Engine& engine, const Game& game, int column, const Limits& limits) {
  const Deadline deadline{limits};
  Game next = game;
  Outcome outcome = next.playMove(column).winner()
                        ? Outcome::decidedBy(next.moveCount(), game, true)
                        : Outcome::draw(game.rules());
  if (!next.isOver()) {
    outcome = engine.analyzeBest(next, deadline.limitsOfPart(kShareOfAnalysis)).position;
    outcome.chance = 1 - outcome.chance;
    outcome = outcome.lastMove > 0 ? Outcome::decidedBy(outcome.lastMove, game, outcome.isExact)
                                   : outcome;
  }
  return explainWithin(engine, game, column, outcome, deadline);
}

Advice advise(Engine& engine, const Game& game, bool isForEveryColumn, const Limits& limits) {
  const Deadline deadline{limits};
  const Limits share = deadline.limitsOfPart(kShareOfAnalysis);
  Analysis analysis =
      isForEveryColumn ? engine.analyze(game, share) : engine.analyzeBest(game, share);
  const std::vector<int> best = analysis.bestColumns();
  const Outcome outcome = analysis.columns[best.front()].value_or(Outcome{});
  return {std::move(analysis),
          explainWithin(engine, game, plainestOf(best, game), outcome, deadline)};
}

const Explanation& Critique::mostTelling() const {
  const auto hasReason = [](const Explanation& one) {
    return one.reason.kind != Reason::Kind::NONE;
  };
  const bool losesWithReason = played.outcome.kind == Kind::LOSS && hasReason(played);
  if (!better || better->outcome.kind == Kind::LOSS) {
    return played;
  }
  if (losesWithReason) {
    const bool winsSooner = better->outcome.kind == Kind::WIN && hasReason(*better) &&
                            better->reason.moves < played.reason.moves;
    return winsSooner ? *better : played;
  }
  return hasReason(*better) || played.outcome.kind != Kind::LOSS ? *better : played;
}

Critique criticise(Engine& engine, const Game& game, int column, std::optional<ReviewedMove> known,
                   const Limits& limits) {
  const Deadline deadline{limits};
  game.board().checkDrop(column);
  if (!known) {
    const Analysis analysis = engine.analyze(game, deadline.limitsOfPart(kShareOfAnalysis));
    known = {analysis.position, analysis.columns[column].value_or(Outcome{}),
             analysis.bestColumns()};
  }
  Critique critique{*known, explainWithin(engine, game, column, known->after, deadline)};
  if (!std::ranges::binary_search(known->bestColumns, column)) {
    critique.better =
        explainWithin(engine, game, plainestOf(known->bestColumns, game), known->before, deadline);
  }
  return critique;
}

}  // namespace connect4::coach
