#include "connect4/engine/analysis.hpp"

#include <algorithm>
#include <limits>

namespace connect4 {

Outcome Analysis::best() const {
  Outcome best{Outcome::Kind::LOSS, std::numeric_limits<int>::min()};
  for (const std::optional<Outcome>& outcome : columns) {
    best = std::max(best, outcome.value_or(best));
  }
  return best;
}

std::vector<int> Analysis::bestColumns() const {
  const Outcome outcome = best();
  std::vector<int> found;
  for (int column = 0; column < std::ssize(columns); ++column) {
    if (columns[column] == outcome) {
      found.push_back(column);
    }
  }
  return found;
}

std::optional<Outcome::Kind> Analysis::thrownAwayBy(int column) const {
  using Kind = Outcome::Kind;
  const Outcome had = best();
  const Kind left = columns.at(column).value_or(had).kind;
  if (had.kind == Kind::WIN && left != Kind::WIN) {
    return Kind::WIN;
  }
  if (had.kind >= Kind::DRAW && left == Kind::LOSS) {
    return Kind::DRAW;
  }
  return std::nullopt;
}

}  // namespace connect4
