#include "engine/estimate/estimator.hpp"

#include <algorithm>
#include <cmath>
#include <future>

namespace connect4::estimate {
namespace {

/// Whether a column is so far from every disc and both edges that it is like any other such.
bool isRemote(const Position& position, int column) {
  const int distance = 2 * position.rules().connect();
  return column >= distance && column + distance < position.rules().columns() &&
         !position.hasDiscNear(column, distance);
}

}  // namespace

Estimator::Estimator(const Game& game, NodeTable& table, const Model* model, unsigned threads)
    : position_(game),
      table_(table),
      model_(model),
      threads_(threads),
      indexes_(game.rules().columns()) {
  // From the centre outwards, so that the most central of the remote columns stands for all.
  const int width = game.rules().columns();
  std::vector<int> columns;
  std::vector<int> remote;
  for (int index = 0; index < width; ++index) {
    const int column = (width - 1) / 2 + (index % 2 == 0 ? -index / 2 : (index + 1) / 2);
    if (isRemote(position_, column)) {
      remote.push_back(column);
    }
    if (position_.canDrop(column) && (remote.size() < 2 || remote.back() != column)) {
      columns.push_back(column);
    }
  }

  table.startSearch();
  searches_.reserve(threads);
  edges_ = searches_.emplace_back(position_, table, model, 1).rank(std::move(columns));
  searches_[0].focusOn(edges_);
  reserved_.resize(edges_.size());
  for (int index = 0; const Edge& edge : edges_) {
    indexes_[edge.column] = index++;
    if (position_.winsAt(edge.column, position_.height(edge.column), position_.mover())) {
      settle(edge.column, Verdict::win(position_.mover(), 1));
    }
  }
  for (const int column : remote) {
    indexes_[column] = indexes_[remote.front()];
  }
}

double Estimator::chanceOf(const Edge& edge) {
  constexpr double kDeviations = 0.8;
  if (!edge.verdict.isOpen()) {
    // A trifle, which ranks a fast win above a slow one, and a slow loss above a fast one.
    return edge.value + (0.5 - edge.value) * 1e-7 * edge.verdict.moves;
  }
  if (!edge.hasValue) {
    return 1e-3 * edge.prior;
  }
  const double spread = std::sqrt(std::max(edge.value * (1.0 - edge.value), 0.0));
  return std::clamp(edge.value - kDeviations * spread / std::sqrt(edge.visits + 1.0), 0.0, 1.0);
}

float Estimator::valueOf(int column, std::uint32_t visits, const Deadline& deadline) {
  Edge& edge = edges_[indexes_[column]];
  if (edge.verdict.isOpen()) {
    searches_[0].setDeadline(deadline);
    edge.take(searches_[0].follow(column, visits, visits));
  }
  return edge.value;
}

void Estimator::settle(int column, Verdict verdict) {
  const int players = position_.rules().players();
  Edge& edge = edges_[indexes_[column]];
  edge.value = verdict.forecast(players).shareOf(position_.mover(), players);
  edge.hasValue = true;
  edge.verdict = verdict;
}

bool Estimator::search(const Deadline& deadline, std::uint32_t visits) {
  // Even with no time at all, the likeliest move and a few that are asked for get a value.
  for (int count = 0; const Edge& edge : edges_) {
    const bool isWanted = count == 0 || reserved_[indexes_[edge.column]] > 0;
    if (isWanted && edge.verdict.isOpen() && count++ < TreeSearch::kMostColumns && !edge.hasValue) {
      valueOf(edge.column, 1, {});
    }
  }
  while (searches_.size() < threads_ && !deadline.hasPassed()) {
    searches_.emplace_back(position_, table_, model_, searches_.size() + 1).focusOn(edges_);
  }
  std::vector<std::future<void>> helpers;
  for (TreeSearch& search : std::span{searches_}.subspan(1)) {
    // One that the system has no thread for is deferred, and then finds nothing left to do.
    helpers.push_back(std::async([&] { work(search, deadline, visits); }));
  }
  work(searches_[0], deadline, visits);
  for (std::future<void>& helper : helpers) {
    helper.get();
  }
  return visits_ < kMostVisits && nextEdge() != nullptr;
}

void Estimator::work(TreeSearch& search, const Deadline& deadline, std::uint32_t visits) {
  search.setDeadline(deadline);
  std::unique_lock lock{mutex_};
  while (visits_ < visits && !deadline.hasPassed()) {
    Edge* const edge = nextEdge();
    if (edge == nullptr) {
      return;
    }
    const std::uint32_t added = edge->book(visits - visits_);
    visits_ += added;
    ++edge->searchers;
    const Edge booked = *edge;
    lock.unlock();
    const Report report = search.follow(booked.column, booked.visits, added);
    lock.lock();
    --edge->searchers;
    edge->take(report);
  }
}

Edge* Estimator::nextEdge() {
  const int mover = position_.mover();
  bool hasOpenMove = false;
  bool hasWin = false;
  float best = 0;
  Edge* neediest = nullptr;
  float greatestNeed = 0;
  for (std::size_t index = 0; index < edges_.size(); ++index) {
    Edge& edge = edges_[index];
    hasWin |= edge.verdict.isWinFor(mover);
    best = std::max(best, edge.value);
    if (edge.verdict.isOpen()) {
      hasOpenMove = true;
      const float need = reserved_[index] / static_cast<float>(edge.visits + 1);
      if (need > greatestNeed) {
        greatestNeed = need;
        neediest = &edge;
      }
    }
  }
  if (neediest != nullptr &&
      (hasWin || !neediest->hasValue || greatestNeed * static_cast<float>(visits_) > 1)) {
    return neediest;
  }
  return hasOpenMove && !hasWin ? &select(edges_, mover, best, visits_, false) : nullptr;
}

}  // namespace connect4::estimate
