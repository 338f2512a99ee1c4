#include <benchmark/benchmark.h>

#include "engine/estimate/estimator.hpp"

namespace connect4::estimate {
namespace {

/// Visits a second, from three discs in the middle of the board.
void search(benchmark::State& state) {
  constexpr std::uint32_t kVisits = 50'000;
  const auto argument = [&](int index) { return static_cast<int>(state.range(index)); };
  const Rules rules{{.rows = argument(1), .columns = argument(0), .players = argument(2)}};
  Game game{rules};
  for (const int offset : {0, 0, -1}) {
    game.playMove(rules.columns() / 2 + offset);
  }
  const Model model{Network::builtIn(), rules.connect()};
  for ([[maybe_unused]] const auto iteration : state) {
    NodeTable table{std::size_t{32} << 20};
    Estimator{game, table, Network::canJudge(rules) ? &model : nullptr,
              static_cast<unsigned>(argument(3))}
        .search({}, kVisits);
  }
  state.SetItemsProcessed(state.iterations() * kVisits);
}

BENCHMARK(search)
    ->ArgNames({"cols", "rows", "players", "threads"})
    ->Args({9, 7, 2, 1})
    ->Args({9, 7, 2, 2})
    ->Args({20, 20, 2, 1})
    ->Args({100, 100, 2, 1})
    ->Args({1000, 1000, 2, 1})
    ->Args({9, 7, 3, 1})
    ->Args({100, 100, 3, 1})
    ->Args({1000, 1000, 3, 1})
    ->Args({1000, 1000, 99, 1})
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace connect4::estimate
