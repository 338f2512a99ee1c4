#pragma once

#include <climits>

#include "engine/exact/children.hpp"
#include "engine/exact/probe_plan.hpp"
#include "engine/exact/supervisor.hpp"
#include "engine/exact/table.hpp"

namespace connect4::exact {

/// One thread's null-window search, for any shape of board and any width of vector.
template <class Shape, class Lanes, class Cache = Table<typename Shape::Word>>
class Search {
 public:
  using Word = typename Shape::Word;

  Search(const Shape& shape, Cache& table, Supervisor& supervisor)
      : layout_(Moves::layoutOf(shape.geometry())),
        shape_(shape),
        table_(table),
        supervisor_(supervisor) {}

  std::uint64_t nodeCount() const { return nodeCount_; }

  /// The score of an unfinished position, or its sign.
  int solve(const Position<Word>& position, Precision precision) {
    const Geometry<Word> geometry = shape_.geometry();
    const int emptyCount = countCells(position.emptyCells(geometry));
    const Node<Word> root{position, position.safeMoves(geometry), emptyCount};
    Bounds known{-winScore(emptyCount - 3), winScore(emptyCount - 2)};
    if (position.winningMoves(geometry) != 0) {
      known.low = known.high = winScore(emptyCount);
    } else if (root.safeMoves == 0) {
      known.low = known.high = -winScore(emptyCount - 1);
    }
    while (!known.at(precision).isExact()) {
      supervisor_.report(known);
      const int target = nextTarget(known, emptyCount);
      const int score = probe(root, target);
      (score >= target ? known.low : known.high) = score;
    }
    return known.at(precision).low;
  }

  /// Answers whether the node's score reaches `target`. A result that reaches it is a lower bound
  /// on the score, and any other result is an upper bound.
  [[gnu::flatten, gnu::noinline]] int probe(const Node<Word>& node, int target) {
    if (++nodeCount_ % kPollInterval == 0) {
      supervisor_.poll();
    }
    if (node.emptyCount <= 2) {
      return 0;
    }

    Moves children(shape_, layout_, node);
    if (children.hasTrap()) {
      return winScore(node.emptyCount - 2);
    }
    if (const int ceiling = winScore(node.emptyCount - 4); ceiling < target) {
      return ceiling;
    }
    int best = std::max(-winScore(node.emptyCount - 3), children.followUpScore());
    if (best >= target) {
      return best;
    }

    // The table may settle any child, so all are looked up before one is searched.
    children.computeKeys();
    ColumnSet open = children.columns();
    for (const int column : children.columns()) {
      const Bounds known = table_.find(children.key(column)).forOpponent();
      if (known.low >= target) {
        return known.low;
      }
      const bool fails = known.high < target;
      best = std::max(best, fails ? known.high : best);
      open.bits ^= std::uint64_t{fails} << column;
    }

    const auto merits = open.size() > 1 ? children.merits(open) : Merits{};
    while (!open.empty() && best < target) {
      const int column = mostPromising(open, merits);
      open.erase(column);
      best = std::max(best, -probeAndStore(children[column], children.key(column), 1 - target));
    }
    return best;
  }

 private:
  using Moves = Children<Shape, Lanes>;
  using Merits = typename Moves::template PerColumn<int>;
  static constexpr std::uint64_t kPollInterval = 2048;

  static int mostPromising(ColumnSet columns, const Merits& merits) {
    int best = INT_MIN;
    for (const int column : columns) {
      best = std::max(best, merits[column] * Shape::kMaxColumns + column);
    }
    return best & (Shape::kMaxColumns - 1);
  }

  int probeAndStore(const Node<Word>& node, Word key, int target) {
    const std::uint64_t nodesBefore = nodeCount_;
    const int score = probe(node, target);
    const Bounds learnt = score >= target ? Bounds{score, kInfinity} : Bounds{-kInfinity, score};
    table_.store(key, learnt, nodeCount_ - nodesBefore);
    return score;
  }

  typename Moves::Layout layout_;
  Shape shape_;
  Cache& table_;
  Supervisor& supervisor_;
  std::uint64_t nodeCount_ = 0;
};

}  // namespace connect4::exact
