// Plays each level against the one below: 200 seeded games a pair, with starts alternating.
// Usage: levels_bench COLUMNS ROWS CONNECT THINK_MILLISECONDS

#include <fmt/format.h>

#include "connect4/core/words.hpp"
#include "connect4/engine/engine.hpp"

namespace connect4::bench {
namespace {

constexpr int kGames = 200;

/// No level means random play.
using Contender = std::optional<Level>;

int randomColumn(const Game& game, std::mt19937_64& random) {
  while (true) {
    const int column = static_cast<int>(random() % game.rules().columns());
    if (game.board().canDrop(column)) {
      return column;
    }
  }
}

void playPair(Engine& engine, const Limits& limits, const Rules& rules, Level stronger,
              Contender weaker) {
  int wins = 0;
  int draws = 0;
  for (int seed = 0; seed < kGames; ++seed) {
    std::mt19937_64 random(seed);
    const Color strongerSide = colorOf(seed % 2);
    Game game{rules};
    while (!game.isOver()) {
      const Contender level = game.currentPlayer().color == strongerSide ? stronger : weaker;
      game.playMove(level ? engine.chooseMove(game, *level, random, limits).column
                          : randomColumn(game, random));
    }
    wins += game.state() == GameState::wonBy(strongerSide) ? 1 : 0;
    draws += game.state() == GameState::DRAW ? 1 : 0;
  }
  fmt::print("{:8} against {:7} {:5.1f}% of the points (+{} ={} -{})\n", nameOf(stronger),
             weaker ? nameOf(*weaker) : "random", 100 * (wins + draws / 2.0) / kGames, wins, draws,
             kGames - wins - draws);
  std::fflush(stdout);
}

}  // namespace
}  // namespace connect4::bench

int main(int argc, char** argv) try {
  using namespace connect4;
  const auto number = [&](int index, int usual) {
    return index < argc ? parseDecimal(argv[index]).value_or(0) : usual;
  };
  const Rules rules{{.rows = number(2, 6), .columns = number(1, 7), .connect = number(3, 4)}};
  Engine engine{{.threads = 1}};
  const Limits limits{rules == Rules{} ? Seconds{60} : Seconds{number(4, 100) / 1000.0}};
  bench::Contender weaker;
  for (const Level level : {Level::EASY, Level::MEDIUM, Level::HARD, Level::PERFECT}) {
    bench::playPair(engine, limits, rules, level, weaker);
    weaker = level;
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
