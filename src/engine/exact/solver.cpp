#include "engine/exact/solver.hpp"

#include "engine/exact/backend.hpp"
#include "engine/exact/batch.hpp"

namespace connect4::exact {
namespace {

/// A shared table of 128 MB, and room for that of each thread.
constexpr std::size_t kDefaultMemoryBytes = std::size_t{192} << 20;

}  // namespace

bool Solver::canHold(const Rules& rules) {
  return rules.players() == 2 && (rules.rows() + 1) * rules.columns() <= 128;
}

void Solver::checkHolds(const Rules& rules) {
  if (!canHold(rules)) {
    throw Unsolvable(rules.players() != 2
                         ? "the solver takes two players only"
                         : "the solver holds boards where columns x (rows + 1) is at most 128");
  }
}

Solver::Solver(const Rules& rules, Engine::Options options)
    : threads_(options.threads != 0 ? options.threads : usableCores()) {
  checkHolds(rules);
  const std::size_t bytes = options.memoryBytes != 0 ? options.memoryBytes : kDefaultMemoryBytes;
  backend_ = makeBackend({rules, bytes, threads_, options.useBook ? Book::builtIn() : Book{}});
}

Solver::~Solver() = default;

void Solver::solve(std::span<const Game> positions, Precision precision, const Deadline& deadline,
                   const OnBounds& onBounds, const Watch& watch) {
  Batch(*backend_, positions, precision, deadline, onBounds, watch).run(threads_);
}

}  // namespace connect4::exact
