#include "arena/accuracy.hpp"

namespace connect4::arena {

std::vector<Mistake> findMistakes(Engine& engine, const Game& game, int first,
                                  const std::stop_token& stop) {
  const auto scoreOf = [&](const Game& position, Precision precision) {
    if (position.isOver()) {
      return position.state().winner() ? -1 : 0;
    }
    const auto scores =
        engine.solve({&position, 1}, {.precision = precision}, {std::nullopt, stop});
    return scores[0][0].value_or(Bounds{}).low;
  };
  // Backwards, since the later positions are quick, and leave in the table what the earlier need.
  std::vector<Mistake> mistakes;
  Game position = game;
  for (int later = scoreOf(position, Precision::SIGN); position.moveCount() > first;) {
    const Game next = position;
    position.undo();
    // After a move that keeps a win there is no need to ask: nothing was better.
    const int before = later == -1 ? 1 : scoreOf(position, Precision::SIGN);
    if (-later < before) {
      const int cost = scoreOf(position, Precision::EXACT) + scoreOf(next, Precision::EXACT);
      mistakes.insert(mistakes.begin(), {next, before, -later, cost});
    }
    later = before;
  }
  return stop.stop_requested() ? std::vector<Mistake>{} : mistakes;
}

}  // namespace connect4::arena
