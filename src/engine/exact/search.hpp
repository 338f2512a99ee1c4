#pragma once

#include <climits>

#include "engine/exact/children.hpp"
#include "engine/exact/history.hpp"
#include "engine/exact/knowledge.hpp"
#include "engine/exact/probe_plan.hpp"
#include "engine/exact/supervisor.hpp"
#include "engine/exact/zugzwang.hpp"

namespace connect4::exact {

/// One thread's null-window search, for any shape of board and any width of vector.
template <class Shape, class Lanes>
class Search {
 public:
  using Word = typename Shape::Word;

  Search(const Shape& shape, Knowledge<Word>& shared, Supervisor& supervisor)
      : layout_(Moves::layoutOf(shape.geometry())),
        shape_(shape),
        shared_(shared),
        endgames_(shared.endgameTableOf(supervisor.thread)),
        supervisor_(supervisor) {}

  std::uint64_t nodeCount() const { return nodeCount_; }

  /// The score of an unfinished position, as far as it is asked for.
  int solve(const Position<Word>& position, Precision precision) {
    const Node<Word> root{position, position.safeMoves(geometry()),
                          countCells(position.emptyCells(geometry()))};
    Bounds known = boundsAtOnce(root);
    while (!known.at(precision).isExact()) {
      supervisor_.report(known);
      const int target = nextTarget(known, precision, root.emptyCount);
      const int score = probe(root, target);
      (score >= target ? known.low : known.high) = score;
    }
    return known.at(precision).low;
  }

 private:
  using Moves = Children<Shape, Lanes>;
  using Keys = typename Moves::template PerColumn<Word>;
  using Merits = typename Moves::template PerColumn<int>;

  /// With more empty cells than this, threads share their work on a position.
  static constexpr int kEndgameCells = 20;
  /// Less than any merit.
  static constexpr int kPostponed = -(1 << 24);

  /// Answers whether the node's score reaches `target`. A result that reaches it is a lower bound
  /// on the score, and any other result is an upper bound.
  [[CONNECT4_FLATTEN, gnu::noinline]] int probe(const Node<Word>& node, int target) {
    countNode();
    if (node.emptyCount <= 2) {
      return 0;
    }

    // Nobody can win at once, so the quickest win is a move that leaves no safe reply.
    const Moves children(shape_, layout_, node);
    if (children.hasTrap()) {
      return winScore(node.emptyCount - 2);
    }
    if (const int ceiling = winScore(node.emptyCount - 4); ceiling < target) {
      return ceiling;
    }
    const Keys keys = prefetchChildren(node);
    int best = std::max(-winScore(node.emptyCount - 3), children.template scoreBy<FollowUp>());
    // A stall never wins, and for whoever moves last its draws are all follow-ups.
    if (best < target && target <= -(node.emptyCount % 2)) {
      best = std::max(best, children.template scoreBy<Stall>());
    }
    if (best >= target) {
      return best;
    }

    // Ranking the moves fills the wait for the table, which may settle any child.
    ColumnSet open = children.columns();
    Merits merits = open.size() > 1 ? children.merits(weightsFor(node, target)) : Merits{};
    const Table<Word>& table = tableFor(node.emptyCount - 1);
    for (const int column : children.columns()) {
      const Bounds known = table.find(keys[column]).forOpponent();
      const bool fails = known.high < target;
      best = std::max(best, fails ? known.high : known.low);
      open.eraseIf(fails, column);
      merits[column] += history_.meritOf(node.player(), moveIn(node, column));
    }
    if (best >= target) {
      return best;
    }
    return std::max(best, searchInOrder(node, target, children, keys, open, merits));
  }

  /// Searches the `open` children until one reaches the target, and returns the best score seen.
  int searchInOrder(const Node<Word>& node, int target, const Moves& children, const Keys& keys,
                    ColumnSet open, Merits& merits) {
    int best = -kInfinity;
    const ColumnSet candidates = open;
    const bool isShared = hasHelpers_ && node.emptyCount - 1 > kEndgameCells;
    while (!open.empty()) {
      const int column = mostPromising(open, merits);
      // Threads all try the first move, as it is likely to be enough. Then they spread out.
      if (isShared && open != candidates && merits[column] != kPostponed &&
          shared_.busy.contains(hashOf(keys[column]))) {
        merits[column] = kPostponed;
        continue;
      }
      open.eraseIf(true, column);
      const std::uint64_t nodesBefore = nodeCount_;
      const Node<Word> child = children[column];
      const int score = isShared ? -probeShared(child, keys[column], 1 - target)
                                 : -probeAndStore(child, keys[column], 1 - target);
      if (score >= target) {
        if (candidates.size() > 1) {
          history_.learn(node.player(), node.safeMoves, moveIn(node, column),
                         nodeCount_ - nodesBefore);
        }
        return score;
      }
      best = std::max(best, score);
    }
    return best;
  }

  int probeAndStore(const Node<Word>& node, Word key, int target) {
    const std::uint64_t nodesBefore = nodeCount_;
    const int score = probe(node, target);
    const Bounds learnt = score >= target ? Bounds{score, kInfinity} : Bounds{-kInfinity, score};
    tableFor(node.emptyCount).store(key, learnt, nodeCount_ - nodesBefore);
    return score;
  }

  /// Another thread may have settled the node since it was looked up.
  int probeShared(const Node<Word>& node, Word key, int target) {
    const Bounds known = shared_.table().find(key);
    if (known.low >= target || known.high < target) {
      return known.low >= target ? known.low : known.high;
    }
    const BusyNodes::Mark mark(shared_.busy, hashOf(key));
    return probeAndStore(node, key, target);
  }

  Bounds boundsAtOnce(const Node<Word>& root) {
    if (root.position.winningMoves(geometry()) != 0) {
      return Bounds::exactly(winScore(root.emptyCount));
    }
    if (root.safeMoves == 0) {
      return Bounds::exactly(-winScore(root.emptyCount - 1));
    }
    Word key = root.position.key(geometry());
    if (isOpening(root.emptyCount)) {
      key = prepareOpening(key);
    }
    return tableFor(root.emptyCount)
        .find(key)
        .narrowedBy({-winScore(root.emptyCount - 3), winScore(root.emptyCount - 2)});
  }

  Keys prefetchChildren(const Node<Word>& node) {
    Keys keys;
    const Table<Word>& table = tableFor(node.emptyCount - 1);
    const int columns = geometry().columns;
#pragma GCC unroll 8
    for (int column = 0; column < columns; ++column) {
      keys[column] = node.position.keyAfter(geometry(), column);
      table.prefetch(keys[column]);
    }
    if (isOpening(node.emptyCount - 1)) [[unlikely]] {
      for (int column = 0; column < columns; ++column) {
        keys[column] = prepareOpening(keys[column]);
      }
    }
    return keys;
  }

  /// Returns the key that an opening shares with its mirror image (later, a search hardly ever
  /// meets both), and copies its score from the book to the table.
  [[CONNECT4_FLATTEN, gnu::noinline]] Word prepareOpening(Word ownKey) const {
    const Word key = mirrorlessKey(geometry(), ownKey);
    if constexpr (Shape::kHasBook) {
      if (const std::optional<int> score = shared_.book.find(key)) {
        shared_.table().store(key, Bounds::exactly(*score), UINT64_MAX);
      }
    }
    return key;
  }

  static int mostPromising(ColumnSet columns, const Merits& merits) {
    int best = INT_MIN;
    for (const int column : columns) {
      best = std::max(best, merits[column] * Shape::kMaxColumns + column);
    }
    return best & (Shape::kMaxColumns - 1);
  }

  void countNode() {
    if (++nodeCount_ % Supervisor::kPollInterval == 0) [[unlikely]] {
      hasHelpers_ = supervisor_.poll();
      shared_.table().growFor(nodeCount_);
      endgames_.growFor(nodeCount_);
    }
  }

  Table<Word>& tableFor(int emptyCount) {
    return emptyCount > kEndgameCells ? shared_.table() : endgames_;
  }
  Word moveIn(const Node<Word>& node, int column) const {
    return node.safeMoves & geometry().cellsOf(column);
  }
  const FeatureWeights& weightsFor(const Node<Word>& node, int target) const {
    return shared_.weights[geometry().rows % 2][roleOf(node.emptyCount, target)];
  }
  bool isOpening(int emptyCount) const {
    return geometry().rows * geometry().columns - emptyCount <= Book::kMaxDiscs;
  }
  Geometry<Word> geometry() const { return shape_.geometry(); }

  typename Moves::Layout layout_;
  Shape shape_;
  Knowledge<Word>& shared_;
  Table<Word> endgames_;
  Supervisor& supervisor_;
  History<Word> history_;
  std::uint64_t nodeCount_ = 0;
  bool hasHelpers_ = false;  // Whether other threads are solving the same position.
};

}  // namespace connect4::exact
