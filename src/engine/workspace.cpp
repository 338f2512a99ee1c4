#include "engine/workspace.hpp"

namespace connect4 {
namespace {

constexpr std::size_t kDefaultNodeTableBytes = std::size_t{128} << 20;
/// Holds the nodes of two searches. More would only take time to clear.
constexpr double kNodeBytesPerThreadAndSecond = 2e8;

}  // namespace

Workspace::Workspace(const Rules& rules, Engine::Options options)
    : rules_(rules), options_(options) {
  options_.threads = options.threads != 0 ? options.threads : usableCores();
}

std::size_t Workspace::sharedBytes() const {
  return options_.memoryBytes / (exact::Solver::canHold(rules_) ? 2 : 1);
}

exact::Solver& Workspace::soleSolver() {
  if (options_.memoryBytes != 0) {
    nodeTable_.reset();
  }
  return solverWith(options_.memoryBytes);
}

exact::Solver& Workspace::solver() { return solverWith(sharedBytes()); }

exact::Solver& Workspace::solverWith(std::size_t bytes) {
  if (!solver_ || bytes != solverBytes_) {
    solver_.emplace(rules_, Engine::Options{options_.threads, bytes, options_.useBook});
    solverBytes_ = bytes;
  }
  return *solver_;
}

estimate::NodeTable& Workspace::nodeTable(std::optional<Seconds> time) {
  if (solverBytes_ != sharedBytes()) {
    solver_.reset();
  }
  const std::size_t most = options_.memoryBytes != 0 ? sharedBytes() : kDefaultNodeTableBytes;
  const double useful =
      time ? std::max(time->count(), 0.0) * threads() * kNodeBytesPerThreadAndSecond : 1e18;
  const auto bytes = static_cast<std::size_t>(std::min(useful, static_cast<double>(most)));
  // A new table starts empty, so it must be much larger to be worth it.
  if (!nodeTable_ || bytes / 4 > nodeTableBytes_) {
    nodeTable_.emplace(bytes);
    nodeTableBytes_ = bytes;
  }
  return *nodeTable_;
}

const estimate::Model* Workspace::model() {
  if (!model_ && estimate::Network::canJudge(rules_)) {
    model_.emplace(estimate::Network::builtIn(), rules_.connect());
  }
  return model_ ? &*model_ : nullptr;
}

}  // namespace connect4
