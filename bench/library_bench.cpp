// The rules library on boards of 42 to a million cells. `per_move` should not grow with the board.

#include <benchmark/benchmark.h>

#include "connect4/core/document.hpp"
#include "drawn_game.hpp"

namespace connect4::bench {
namespace {

void timePerMove(benchmark::State& state, const Game& game, const auto& work) {
  for ([[maybe_unused]] auto iteration : state) {
    benchmark::DoNotOptimize(work());
  }
  state.counters["per_move"] =
      benchmark::Counter(game.moveCount(), benchmark::Counter::kIsIterationInvariantRate |
                                               benchmark::Counter::kInvert);
}

Game gameFor(const benchmark::State& state) { return drawnGame(static_cast<int>(state.range())); }

void playMove(benchmark::State& state) {
  const Game game = gameFor(state);
  timePerMove(state, game, [&] { return replay(Game{game.rules()}, game.moves()); });
}

void undoAndRedo(benchmark::State& state) {
  Game game = gameFor(state);
  timePerMove(state, game, [&] {
    while (game.undo()) {
    }
    while (game.redo()) {
    }
    return game.state();
  });
}

void save(benchmark::State& state) {
  const Game game = gameFor(state);
  timePerMove(state, game, [&] { return toDocument(game); });
}

void load(benchmark::State& state) {
  const Game game = gameFor(state);
  const std::string document = toDocument(game);
  timePerMove(state, game, [&] { return fromDocument(document); });
}

void onEachBoard(benchmark::internal::Benchmark* benchmark) {
  benchmark->ArgName("side")->Arg(7)->Arg(100)->Arg(1000);
}

BENCHMARK(playMove)->Apply(onEachBoard);
BENCHMARK(undoAndRedo)->Apply(onEachBoard);
BENCHMARK(save)->Apply(onEachBoard);
BENCHMARK(load)->Apply(onEachBoard);

}  // namespace
}  // namespace connect4::bench
