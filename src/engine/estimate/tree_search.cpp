#include "engine/estimate/tree_search.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

namespace connect4::estimate {
namespace {

constexpr int kNearby = 3;

/// Among equals, the most central comes first.
void sortByPrior(std::vector<Edge>& edges, const Rules& rules) {
  std::ranges::sort(edges, {}, [&](const Edge& edge) {
    return std::tuple{-edge.prior, rules.offCentre(edge.column), edge.column};
  });
}

}  // namespace

TreeSearch::TreeSearch(Position position, NodeTable& table, const Model* model, unsigned seed)
    : position_(std::move(position)),
      table_(&table),
      evaluator_(PlayoutEvaluator{seed}),
      tally_(position_.rules().players()) {
  if (model != nullptr) {
    evaluator_ = NetworkEvaluator{*model, position_};
  }
}

std::vector<Edge> TreeSearch::rank(std::vector<int> columns) {
  candidates_ = std::move(columns);
  rankCandidates();
  sortByPrior(ranked_, position_.rules());
  return ranked_;
}

void TreeSearch::focusOn(std::span<const Edge> ranked) {
  for (const Edge& edge : ranked.first(std::min<std::size_t>(ranked.size(), kMostColumns))) {
    focus_.push_back(edge.column);
  }
}

void TreeSearch::setDeadline(const Deadline& deadline) {
  deadline_ = deadline;
  isOutOfTime_ = false;
}

Report TreeSearch::follow(int column, std::uint32_t visits, std::uint32_t added) {
  position_.play(column);
  const Report report = visit(visits, added);
  position_.undo();
  if (!report.verdict.isOpen()) {
    tally_.add(report.verdict.forecast(position_.rules().players()), added);
  }
  return report;
}

Report TreeSearch::visit(std::uint32_t visits, std::uint32_t added) {
  if (position_.winningColumn(position_.mover())) {
    return reportOf(Verdict::win(position_.mover(), 1));
  }
  if (position_.emptyCount() == 0) {
    return reportOf(Verdict::draw());
  }
  if (std::optional<NodeTable::Handle> known = table_->find(position_.key())) {
    return deepen(*known, visits, added);
  }
  const Node node = expand();
  isOutOfTime_ = !node.isForced && deadline_.hasPassed();
  std::optional<NodeTable::Handle> stored = table_->add(position_.key(), node);
  return stored ? deepen(*stored, visits, added - node.visits) : node.report;
}

Report TreeSearch::deepen(NodeTable::Handle& handle, std::uint32_t visits, std::uint32_t most) {
  Node& node = *handle;
  const int players = position_.rules().players();
  const int mover = position_.mover();
  const std::uint32_t goal = std::min(visits, node.visits + most);
  while (node.report.verdict.isOpen() && node.visits < goal && node.edgeCount > 0 &&
         !isOutOfTime_) {
    Edge& edge = select(node.edges(), mover, node.moversValue, node.visits, players > 2);
    const std::uint32_t added = edge.book(goal - node.visits);
    node.visits += added;
    const Tally::Total before = tally_.totalOf(position_.lastMover());

    ++edge.searchers;
    edge.take(handle.whileUnlocked(
        [&, column = edge.column, wanted = edge.visits] { return follow(column, wanted, added); }));
    --edge.searchers;
    if (!node.report.verdict.isOpen()) {
      break;  // Another thread has settled it.
    }

    node.update(mover, players);
    if (players == 2) {
      node.report.value = 1 - node.moversValue;
    } else {
      // One player's share says little about another's, so it is a running mean of its own.
      const Tally::Total after = tally_.totalOf(position_.lastMover());
      const double games = after.games - before.games;
      const double surprise = after.points - before.points - games * node.report.value;
      node.report.value += static_cast<float>(surprise / std::max<double>(node.visits, games));
    }
  }
  if (!node.report.verdict.isOpen()) {
    return reportOf(node.report.verdict);
  }
  // A node that was forgotten and begun again knows less than the edge that leads to it.
  const float weight =
      goal == visits ? 1 : static_cast<float>(most + 1) / static_cast<float>(visits);
  return {.value = node.report.value, .weight = weight};
}

Node TreeSearch::expand() {
  const int players = position_.rules().players();
  Node node;
  Forecast forecast = Forecast::draw(players);
  if (const std::optional<int> block = position_.winningColumn(position_.nextMover())) {
    // It has had no visit, so the search goes straight on to a position worth evaluating.
    node.isForced = true;
    node.edgeCount = 1;
    node.allEdges[0] = {.prior = 1, .column = static_cast<std::uint16_t>(*block)};
  } else {
    listCandidates();
    forecast = rankCandidates();
    tally_.add(forecast, 1);
    node.visits = 1;
    if (ranked_.size() > Node::kMaxEdges) {
      sortByPrior(ranked_, position_.rules());
      ranked_.resize(Node::kMaxEdges);
    }
    node.edgeCount = static_cast<std::uint8_t>(ranked_.size());
    std::ranges::copy(ranked_, node.allEdges.begin());
  }
  node.isComplete = node.edgeCount == position_.openColumnCount();
  node.firstValue = forecast.shareOf(position_.mover(), players);
  node.report.value = forecast.shareOf(position_.lastMover(), players);
  if (node.edgeCount > 0) {
    node.update(position_.mover(), players);
  }
  if (!node.report.verdict.isOpen()) {
    node.report = reportOf(node.report.verdict);
  }
  return node;
}

void TreeSearch::listCandidates() {
  candidates_.clear();
  std::ranges::copy_if(focus_, std::back_inserter(candidates_),
                       [&](int column) { return position_.canDrop(column); });
  if (std::ssize(candidates_) == position_.openColumnCount()) {
    return;
  }
  const std::span<const int> path = position_.path();
  for (const int played : path.last(std::min<std::size_t>(path.size(), 2))) {
    const int last = std::min(played + kNearby, position_.rules().columns() - 1);
    for (int column = std::max(played - kNearby, 0); column <= last; ++column) {
      if (position_.canDrop(column) && std::ranges::count(candidates_, column) == 0) {
        candidates_.push_back(column);
      }
    }
  }
}

/// Makes `ranked_` from `candidates_`.
Forecast TreeSearch::rankCandidates() {
  weights_.resize(candidates_.size());
  const Forecast forecast = std::visit(
      [&](auto& evaluator) { return evaluator.evaluate(position_, candidates_, weights_); },
      evaluator_);
  ranked_.clear();
  float total = 0;
  for (std::size_t index = 0; index < candidates_.size(); ++index) {
    Edge edge{.column = static_cast<std::uint16_t>(candidates_[index])};
    if (position_.opensWin(edge.column)) {
      edge.take({0, Verdict::win(position_.nextMover(), 1)});
    } else {
      edge.prior = weights_[index];
      total += edge.prior;
    }
    ranked_.push_back(edge);
  }
  for (Edge& edge : ranked_) {
    edge.prior = edge.prior > 0 ? edge.prior / total : 0;
  }
  return forecast;
}

Report TreeSearch::reportOf(Verdict verdict) const {
  const int players = position_.rules().players();
  return {verdict.forecast(players).shareOf(position_.lastMover(), players), verdict};
}

}  // namespace connect4::estimate
