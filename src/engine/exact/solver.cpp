#include "engine/exact/solver.hpp"

#include <stdexcept>
#include <thread>

#include "engine/exact/backend.hpp"
#include "engine/exact/batch.hpp"

namespace connect4::exact {
namespace {

constexpr std::size_t kDefaultMemoryBytes = std::size_t{128} << 20;

}  // namespace

bool Solver::canHold(const Rules& rules) {
  return rules.players() == 2 && (rules.rows() + 1) * rules.columns() <= 128;
}

Solver::Solver(const Rules& rules, Options options)
    : threads_(options.threads != 0 ? options.threads
                                    : std::max(std::thread::hardware_concurrency(), 1U)) {
  if (!canHold(rules)) {
    throw std::invalid_argument("the exact solver cannot hold this game");
  }
  const std::size_t bytes = options.memoryBytes != 0 ? options.memoryBytes : kDefaultMemoryBytes;
  backend_ = makeBackend({rules, bytes, threads_, options.useBook ? Book::builtIn() : Book{}});
}

Solver::Solver(Solver&& other) noexcept = default;
Solver& Solver::operator=(Solver&& other) noexcept = default;
Solver::~Solver() = default;

bool Solver::solve(std::span<const Game> unfinishedPositions, Precision precision,
                   const Observer& observer) {
  return Batch(*backend_, unfinishedPositions, precision, observer).run(threads_);
}

}  // namespace connect4::exact
