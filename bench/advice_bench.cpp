// Plays whole games to see how often the chances come true, or how long `perfect` takes to move.

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "connect4/engine/engine.hpp"

namespace connect4 {
namespace {

constexpr int kOpeningLength = 4;
constexpr int kBands = 10;

struct Estimate {
  int seat;
  double chance;
};

struct Band {
  int count = 0;
  double promised = 0;
  double scored = 0;
};

class Bench {
 public:
  Bench(unsigned threads, Seconds think) : engine_({.threads = threads}), limits_{think} {}

  /// The last move of the opening is one that `analyze` has rated, so bad moves are checked too.
  void checkChances(const Rules& rules) {
    Game game = opening(rules);
    std::vector<Estimate> estimates;
    for (bool isFirst = true; !game.isOver(); isFirst = false) {
      const Analysis analysis =
          isFirst ? engine_.analyze(game, limits_) : engine_.analyzeBest(game, limits_);
      const int column = isFirst ? anyColumn(game) : analysis.bestColumns().front();
      if (const Outcome outcome = analysis.columns[column].value_or(Outcome{});
          outcome.kind == Outcome::Kind::ESTIMATE) {
        estimates.push_back({game.seatToMove(), outcome.chance});
      }
      game.playMove(column);
    }
    const std::optional<Color> winner = game.state().winner();
    for (const auto [seat, chance] : estimates) {
      Band& band = bands_.at(static_cast<std::size_t>(chance * kBands));
      ++band.count;
      band.promised += chance;
      band.scored += winner ? static_cast<double>(seat == seatOf(*winner)) : 1.0 / rules.players();
    }
  }

  void timeMoves(const Rules& rules) {
    for (Game game{rules}; !game.isOver();) {
      const auto start = std::chrono::steady_clock::now();
      // One side is fallible, as a person is.
      const Level level =
          game.seatToMove() == games_ % rules.players() ? Level::HARD : Level::PERFECT;
      game.playMove(engine_.chooseMove(game, level, random_, limits_).column);
      if (level == Level::PERFECT) {
        waits_.emplace_back(std::chrono::steady_clock::now() - start);
      }
    }
    ++games_;
  }

  void print() {
    for (const auto [count, promised, scored] : bands_) {
      if (count > 0) {
        fmt::print("{:6} chances of {:4.1f}% came true {:4.1f}% of the time\n", count,
                   100 * promised / count, 100 * scored / count);
      }
    }
    if (std::ranges::sort(waits_); !waits_.empty()) {
      fmt::print("{} moves: median {:.3f} s, nine in ten within {:.3f} s, longest {:.3f} s\n",
                 waits_.size(), waits_[waits_.size() / 2].count(),
                 waits_[waits_.size() * 9 / 10].count(), waits_.back().count());
    }
  }

 private:
  int anyColumn(const Game& game) {
    return engine_.chooseMove(game, Level::RANDOM, random_).column;
  }

  Game opening(const Rules& rules) {
    Game game{rules};
    while (game.moveCount() < kOpeningLength - 1) {
      game.playMove(anyColumn(game));
    }
    return game;
  }

  Engine engine_;
  Limits limits_;
  std::mt19937_64 random_{1};
  int games_ = 0;
  std::array<Band, kBands> bands_;
  std::vector<Seconds> waits_;
};

int run(int argc, char** argv) {
  Rules::Values board{.rows = 7, .columns = 9};
  int games = 100;
  double think = kDefaultThinkTime.count();
  unsigned threads = 0;
  CLI::App app{"Checks the chances that the computer gives, or times its moves."};
  app.add_option("--rows", board.rows);
  app.add_option("--cols", board.columns);
  app.add_option("--connect", board.connect);
  app.add_option("--players", board.players);
  app.add_option("--games", games);
  app.add_option("--think", think);
  app.add_option("--threads", threads);
  bool timesWaits = false;
  app.add_flag("--waits", timesWaits, "Time its moves against hard");
  CLI11_PARSE(app, argc, argv);

  Bench bench{threads, Seconds{think}};
  for (int game = 0; game < games; ++game) {
    timesWaits ? bench.timeMoves(Rules{board}) : bench.checkChances(Rules{board});
  }
  bench.print();
  return 0;
}

}  // namespace
}  // namespace connect4

int main(int argc, char** argv) try {
  return connect4::run(argc, argv);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
