// Tunes the move-ordering weights by SPSA: solve a random position twice, with all weights nudged
// in opposite directions, and step towards the side that searched fewer nodes.

#include <fmt/ranges.h>

#include <cmath>

#include "dice.hpp"
#include "engine/exact/backend.hpp"
#include "engine/exact/solver.hpp"
#include "node_limit.hpp"
#include "progress_bar.hpp"
#include "run_tool.hpp"

namespace connect4::tools {
namespace {

using exact::kFeatureCount;
using exact::RoleWeights;

struct Flags {
  Rules::Values board;
  unsigned seed = 1;
  int steps = 20'000;
  int minDiscs = 6;
  int maxDiscs = 14;
  std::uint64_t maxNodes = 300'000;
  double rate = 0.1;

  void addTo(CLI::App& app) {
    app.add_option("--rows", board.rows);
    app.add_option("--cols", board.columns);
    app.add_option("--seed", seed);
    app.add_option("--steps", steps)->check(CLI::PositiveNumber);
    app.add_option("--min-discs", minDiscs, "The shortest random start");
    app.add_option("--max-discs", maxDiscs, "The longest random start");
    app.add_option("--max-nodes", maxNodes, "Skip starts that cost more");
    app.add_option("--rate", rate, "The size of the first steps");
  }
};

class Trainer {
 public:
  explicit Trainer(const Flags& flags) : flags_(flags), rules_(flags.board), dice_(flags.seed) {
    const RoleWeights& start =
        exact::kTrainedWeights[exact::kindOfBoard(rules_.rows(), rules_.columns())];
    for (std::size_t index = 0; index < kSize; ++index) {
      weights_[index] = start[index / kFeatureCount][index % kFeatureCount];
    }
  }

  RoleWeights train() {
    ProgressBar progress("steps", flags_.steps);
    for (int step = 0; step < flags_.steps;) {
      const Game game = dice_.game(rules_, dice_.between(flags_.minDiscs, flags_.maxDiscs));
      if (learnFrom(game, flags_.rate * (flags_.steps - step) / flags_.steps)) {
        ++step;
        progress.advance(1);
      }
    }
    return nudged({}, 0);
  }

 private:
  static constexpr std::size_t kSize = std::size_t{exact::kRoleCount} * kFeatureCount;
  using Vector = std::array<double, kSize>;

  /// False if the game is too easy or too hard to teach anything.
  bool learnFrom(const Game& game, double rate) {
    Vector nudge{};
    for (std::size_t index = 0; index < kSize; ++index) {
      const double size = 4 + (std::abs(weights_[index]) / 6);
      nudge[index] = dice_.between(0, 1) == 0 ? size : -size;
    }
    const auto forward = nodesFor(game, nudged(nudge, 1), flags_.maxNodes);
    if (forward == flags_.maxNodes || forward < flags_.maxNodes / 30) {
      return false;
    }
    const auto backward = nodesFor(game, nudged(nudge, -1), 2 * flags_.maxNodes);
    const double gain = std::log(static_cast<double>(backward) / static_cast<double>(forward));
    for (std::size_t index = 0; index < kSize; ++index) {
      weights_[index] += rate * std::clamp(gain, -0.7, 0.7) * nudge[index];
    }
    return true;
  }

  RoleWeights nudged(const Vector& nudge, int sign) const {
    RoleWeights result{};
    for (std::size_t index = 0; index < kSize; ++index) {
      result[index / kFeatureCount][index % kFeatureCount] =
          static_cast<int>(std::lround(weights_[index] + (sign * nudge[index])));
    }
    return result;
  }

  std::uint64_t nodesFor(const Game& game, const RoleWeights& roles, std::uint64_t limit) const {
    const exact::Weights weights{roles, roles, roles, roles};
    NodeLimit supervisor(limit);
    const auto backend = exact::makeBackend({.rules = rules_, .weights = &weights});
    const auto result = unlessInterrupted(
        [&] { return backend->solve(game.moves(), Precision::EXACT, supervisor); });
    return result ? result->nodeCount : limit;
  }

  const Flags& flags_;
  Rules rules_;
  Dice dice_;
  Vector weights_{};
};

int trainWeights(const Flags& flags) {
  const Rules rules(flags.board);
  if (!exact::Solver::canHold(rules)) {
    throw std::invalid_argument("the solver cannot hold this board");
  }
  if (flags.minDiscs > flags.maxDiscs || flags.maxDiscs >= rules.cells()) {
    throw std::invalid_argument("no unfinished game has that many discs");
  }
  for (const auto& role : Trainer(flags).train()) {
    fmt::print("    {{{}}},\n", fmt::join(role, ", "));
  }
  return 0;
}

}  // namespace
}  // namespace connect4::tools

int main(int argc, char** argv) {
  using namespace connect4::tools;
  return runTool(argc, argv, "Improves the built-in weights, and prints them", trainWeights);
}
