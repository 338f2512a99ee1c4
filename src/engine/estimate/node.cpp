#include "engine/estimate/node.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace connect4::estimate {
namespace {

constexpr float kExploration = 0.8F;
/// An untried move is taken to be this much worse than the position.
constexpr float kDoubtOfUntried = 0.1F;
/// Sends a thread elsewhere, for each that is already below a move.
constexpr float kCostOfCompany = 0.05F;
constexpr std::uint32_t kVisitsPerBooking = 16;

using Kind = Verdict::Kind;

/// The verdict when no move wins and none is open: a draw if there is one, or the slowest loss.
Verdict bestOfTheRest(std::span<const Edge> edges, int players) {
  const auto rank = [](const Edge& edge) {
    return edge.verdict.winner == Verdict::kNobody ? std::numeric_limits<int>::max()
                                                   : edge.verdict.moves;
  };
  Verdict best = std::ranges::max(edges, {}, rank).verdict;
  for (const Edge& edge : edges) {
    best.kind = std::min(best.kind, edge.verdict.kind);
    if (players > 2 && edge.verdict.winner != best.winner) {
      if (best.winner != Verdict::kNobody) {
        return {};  // The mover picks the winner, and may pick either.
      }
      best.kind = Kind::PRESUMED;
    }
  }
  return best;
}

}  // namespace

void Edge::take(Report report) {
  if (verdict.isOpen()) {
    value = hasValue ? std::lerp(value, report.value, report.weight) : report.value;
    hasValue = true;
    verdict = report.verdict;
    if (verdict.moves++ == std::numeric_limits<std::uint16_t>::max()) {
      verdict = {};
    }
  }
}

std::uint32_t Edge::book(std::uint32_t most) {
  const std::uint32_t count = std::min(most, 1 + visits / kVisitsPerBooking);
  visits += count;
  return count;
}

Edge& select(std::span<Edge> edges, int mover, float value, std::uint32_t visits,
             bool visitsDraws) {
  const float curiosity = kExploration * std::sqrt(static_cast<float>(visits + 1));
  Edge* best = edges.data();
  float bestUrge = std::numeric_limits<float>::lowest();
  for (Edge& edge : edges) {
    const float hope = curiosity * edge.prior / static_cast<float>(edge.visits + 1);
    const float worth = edge.hasValue ? edge.value : value - kDoubtOfUntried;
    const bool isLastResort = visitsDraws ? edge.verdict.isLossFor(mover) : !edge.verdict.isOpen();
    const float urge = isLastResort
                           ? -1000 - static_cast<float>(edge.visits)
                           : worth + hope - kCostOfCompany * static_cast<float>(edge.searchers);
    if (urge > bestUrge) {
      bestUrge = urge;
      best = &edge;
    }
  }
  return *best;
}

void Node::update(int mover, int players) {
  // The first value counts as a visit. That of a forced position is only a placeholder.
  float weights = isForced ? 1e-6F : 1;
  float points = weights * firstValue;
  float assured = 0;
  bool hasOpenMove = false;
  for (const Edge& edge : edges()) {
    if (edge.verdict.isWinFor(mover)) {
      report.verdict = edge.verdict;
      return;
    }
    hasOpenMove |= edge.verdict.isOpen();
    if (!edge.verdict.isOpen()) {
      assured = std::max(assured, edge.value);
    } else if (edge.hasValue) {
      weights += static_cast<float>(edge.visits);
      points += static_cast<float>(edge.visits) * edge.value;
    }
  }
  moversValue = std::max(assured, points / weights);
  if (!hasOpenMove) {
    report.verdict = bestOfTheRest(edges(), players);
    // A player who is forced to block could also let the next one win.
    const bool coversTheRest =
        isForced && (players == 2 || report.verdict.isWinFor((mover + 1) % players));
    if (!isComplete && !coversTheRest) {
      report.verdict.kind = std::min(report.verdict.kind, Kind::PRESUMED);
    }
  }
}

}  // namespace connect4::estimate
