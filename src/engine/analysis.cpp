#include "connect4/engine/analysis.hpp"

#include "connect4/engine/score.hpp"

namespace connect4 {

using Kind = Outcome::Kind;

Outcome Outcome::decidedBy(int lastMove, const Game& game, bool isExact) {
  const bool wins = game.playerOfMove(lastMove - 1).color == game.currentPlayer().color;
  return {wins ? Kind::WIN : Kind::LOSS, wins ? 1.0 : 0.0, lastMove, isExact};
}

std::optional<int> Outcome::score(const Rules& rules) const {
  if (!isExact || rules.players() != 2) {
    return std::nullopt;
  }
  const int size = kind == Kind::DRAW ? 0 : scoreOfWinOn(lastMove, rules.cells());
  return kind == Kind::LOSS ? -size : size;
}

bool Outcome::isBetterThan(const Outcome& other) const {
  if (chance != other.chance) {
    return chance > other.chance;
  }
  return kind == Kind::WIN ? lastMove < other.lastMove : lastMove > other.lastMove;
}

std::vector<int> Analysis::bestColumns() const {
  std::vector<int> found;
  Outcome best{.chance = -1};
  for (int column = 0; const std::optional<Outcome>& outcome : columns) {
    if (outcome && outcome->isBetterThan(best)) {
      best = *outcome;
      found.clear();
    }
    if (outcome && !best.isBetterThan(*outcome)) {
      found.push_back(column);
    }
    ++column;
  }
  return found;
}

std::optional<Kind> ReviewedMove::thrownAway() const {
  return after.kind != Kind::ESTIMATE && after.kind < before.kind ? std::optional{before.kind}
                                                                  : std::nullopt;
}

}  // namespace connect4
