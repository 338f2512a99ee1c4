#pragma once

#include <climits>
#include <concepts>
#include <optional>

#include "engine/exact/children.hpp"
#include "engine/exact/knowledge.hpp"
#include "engine/exact/probe_plan.hpp"
#include "engine/exact/supervisor.hpp"
#include "engine/exact/zugzwang.hpp"

namespace connect4::exact {

/// One thread's null-window search, for any shape of board and any width of vector.
template <class Shape, class Lanes, std::derived_from<Supervisor> Watcher = Supervisor>
class Search {
 public:
  using Word = typename Shape::Word;

  Search(const Shape& shape, Knowledge<Word>& shared, Watcher& supervisor)
      : shape_(shape),
        shared_(shared),
        endgames_(shared.endgamesOf(supervisor.thread)),
        history_(shared.historyOf(supervisor.thread)),
        supervisor_(supervisor) {}

  std::uint64_t nodeCount() const { return nodeCount_; }

  /// The score of an unfinished position, as far as it is asked for.
  int solve(const Position<Word>& position, Precision precision) {
    const Node<Word> root{position, position.safeMoves(geometry()),
                          countCells(position.emptyCells(geometry()))};
    Bounds known = boundsAtOnce(root);
    while (!known.at(precision).isExact()) {
      supervisor_.report(known);
      const int target = nextTarget(known, precision, root.emptyCount, geometry().columns);
      const int score = probeAnyNode(root, target);
      (score >= target ? known.low : known.high) = score;
    }
    return known.at(precision).low;
  }

  /// Answers whether the node's score reaches `target`. A result that reaches it is a lower bound
  /// on the score, and any other result is an upper bound.
  int probeAnyNode(const Node<Word>& node, int target) {
    return node.emptyCount - 1 > Endgames::kMaxEmptyCount ? probe<Word>(node, target)
                                                          : probe<EndgameKey>(node, target);
  }

 private:
  using Moves = Children<Shape, Lanes>;
  template <class T>
  using PerChild = typename Moves::template PerChild<T>;
  using Endgames = EndgameTable<Word>;
  /// A position is known by a `Word` in the shared table, and by this in the table of endgames.
  using EndgameKey = typename Endgames::Key;

  /// Less than any merit.
  static constexpr int kPostponed = -(1 << 24);
  /// More than any merit.
  static constexpr int kBegun = 1 << 20;

  /// `Key` is that of the node's children.
  template <class Key>
  [[CONNECT4_FLATTEN, gnu::noinline]] int probe(const Node<Word>& node, int target) {
    countNode();
    if (node.emptyCount <= 2) {
      return 0;
    }

    // Nobody can win at once, so the quickest win is a move that leaves no safe reply.
    Moves children(shape_, node);
    if (children.hasTrap()) {
      return winScore(node.emptyCount - 2);
    }
    if (const int ceiling = winScore(node.emptyCount - 4); ceiling < target) {
      return ceiling;
    }
    if (target == 1 - winScore(node.emptyCount - 3)) {
      return avoidTraps(children, target);
    }
    PerChild<Key> keys;
    prepareKeys(node, children, keys);
    int best = std::max(-winScore(node.emptyCount - 3), children.template scoreBy<FollowUp>());
    // A stall never wins, and for whoever moves last its draws are all follow-ups.
    if (best < target && target <= -(node.emptyCount % 2)) {
      best = std::max(best, children.template scoreBy<Stall>());
    }
    if (best >= target) {
      return best;
    }

    // The table may settle any child.
    IndexSet open = children.all();
    for (int child = 0; child < children.size(); ++child) {
      const Bounds known = lookUp(keys[child]).forOpponent();
      const bool fails = known.high < target;
      best = std::max(best, fails ? known.high : known.low);
      open.eraseIf(fails, child);
    }
    if (best >= target || open.empty()) {
      return best;
    }
    return std::max(best, open.size() == 1 ? -probeChild(children[*open], keys[*open], 1 - target)
                                           : searchInOrder(node, target, children, keys, open));
  }

  /// To put off the quickest loss, any move will do that allows no trap. Each child then takes one
  /// node, which is less than it would take to look them up and rank them.
  int avoidTraps(const Moves& children, int target) {
    for (int child = 0; child < children.size(); ++child) {
      if (const int score = -probe<EndgameKey>(children[child], 1 - target); score >= target) {
        return score;
      }
    }
    return target - 1;
  }

  /// Searches the candidates until one reaches the target, and returns the best score seen.
  template <class Key>
  int searchInOrder(const Node<Word>& node, int target, const Moves& children,
                    const PerChild<Key>& keys, IndexSet candidates) {
    PerChild<int> merits;
    PerChild<typename History<Word>::Records> records;
    rate<Key>(node, target, children, candidates, merits);
    for (const int child : candidates) {
      records[child] = history_.recordsOf(node, children[child]);
      merits[child] += history_.meritOf(records[child]);
      // Each thread has its own history, so they must agree in this way on which move is first.
      merits[child] += isBusy(keys[child]) ? kBegun : 0;
    }

    int best = -kInfinity;
    for (IndexSet open = candidates; !open.empty();) {
      const int child = mostPromising(open, merits);
      // Threads all try the first move, as it is likely to be enough. Then they spread out.
      if (isBusy(keys[child]) && open != candidates && merits[child] != kPostponed) {
        merits[child] = kPostponed;
        continue;
      }
      open.eraseIf(true, child);
      const std::uint64_t nodesBefore = nodeCount_;
      const int score = -probeChild(children[child], keys[child], 1 - target);
      if (score >= target) {
        history_.learn(records, candidates, open, child, nodeCount_ - nodesBefore);
        supervisor_.noteProof(node, target, children[child], nodeCount_ - nodesBefore);
        return score;
      }
      best = std::max(best, score);
    }
    return best;
  }

  template <class Key>
  void rate(const Node<Word>& node, int target, const Moves& children, IndexSet candidates,
            PerChild<int>& merits) const {
    const int kind = kindOfBoard(geometry().rows, geometry().columns);
    const int role = roleOf(node.emptyCount, target);
    children.rate(shared_.weights[kind][role], merits);
    if constexpr (Shape::kHasPolicy && std::is_same_v<Key, Word>) {
      if (deservesPolicy(node, target)) {
        children.rate(shared_.policies[kind][role], node, target, candidates, merits);
      }
    }
  }

  /// The policy costs as much as several nodes, so it is asked only where many are at stake. There
  /// are fewer as the board fills, and as the target asks for a quicker win or loss.
  static bool deservesPolicy(const Node<Word>& node, int target) {
    const int movesToTarget = node.emptyCount - 2 * std::abs(target);
    return movesToTarget >= 13 && movesToTarget + node.emptyCount >= 42;
  }

  // These steps differ between the two tables.

  void prepareKeys(const Node<Word>& /*node*/, Moves& children, PerChild<EndgameKey>& keys) {
    children.findEssences();
    for (int child = 0; child < children.size(); ++child) {
      keys[child] = Endgames::keyOf(children.essence(child));
      endgames_.prefetch(keys[child]);
    }
  }
  /// From the parent, so that the fetch need not wait for the vectors.
  void prepareKeys(const Node<Word>& node, Moves& children, PerChild<Word>& keys) {
    Word moves = node.safeMoves;
    for (int child = 0; child < children.size(); ++child, moves &= moves - 1) {
      keys[child] =
          sharedKey(node.position.keyAfter(geometry(), lowestCell(moves)), node.emptyCount - 1);
      shared_.table().prefetch(keys[child]);
    }
  }

  Bounds lookUp(const EndgameKey& key) const { return endgames_.find(key); }
  Bounds lookUp(Word key) const { return shared_.table().find(key); }

  bool isBusy(const EndgameKey& /*key*/) const { return false; }
  bool isBusy(Word key) const { return hasHelpers_ && shared_.busy.contains(hashOf(key)); }

  int probeChild(const Node<Word>& node, const EndgameKey& key, int target) {
    const int score = probe<EndgameKey>(node, target);
    endgames_.store(key, boundsOf(score, target));
    return score;
  }
  int probeChild(const Node<Word>& node, Word key, int target) {
    std::optional<BusyNodes::Mark> mark;
    if (hasHelpers_) {
      // Another thread may have settled the node since it was looked up.
      const Bounds known = shared_.table().find(key);
      if (known.low >= target || known.high < target) {
        return known.low >= target ? known.low : known.high;
      }
      mark.emplace(shared_.busy, hashOf(key));
    }
    const std::uint64_t nodesBefore = nodeCount_;
    const int score = probeAnyNode(node, target);
    // What took one node is found again sooner than it is fetched.
    if (const std::uint64_t nodes = nodeCount_ - nodesBefore; nodes > 1) {
      shared_.table().store(key, boundsOf(score, target), nodes);
    }
    return score;
  }

  static Bounds boundsOf(int result, int target) {
    return result >= target ? Bounds{result, kInfinity} : Bounds{-kInfinity, result};
  }

  Bounds boundsAtOnce(const Node<Word>& root) {
    if (root.position.winningMoves(geometry()) != 0) {
      return Bounds::exactly(winScore(root.emptyCount));
    }
    if (root.safeMoves == 0) {
      return Bounds::exactly(-winScore(root.emptyCount - 1));
    }
    const Bounds possible{-winScore(root.emptyCount - 3), winScore(root.emptyCount - 2)};
    return root.emptyCount > Endgames::kMaxEmptyCount
               ? shared_.table()
                     .find(sharedKey(root.position.key(geometry()), root.emptyCount))
                     .narrowedBy(possible)
               : possible;
  }

  Word sharedKey(Word key, int emptyCount) const {
    const int discs = geometry().rows * geometry().columns - emptyCount;
    return discs <= Book::kMaxDiscs ? prepareOpening(key) : key;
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

  static int mostPromising(IndexSet children, const PerChild<int>& merits) {
    int best = INT_MIN;
    for (const int child : children) {
      best = std::max(best, merits[child] * Shape::kMaxColumns + child);
    }
    return best & (Shape::kMaxColumns - 1);
  }

  void countNode() {
    if (++nodeCount_ % Supervisor::kPollInterval == 0) [[unlikely]] {
      hasHelpers_ = supervisor_.poll();
      shared_.table().growFor(nodeCount_);
    }
  }

  Geometry<Word> geometry() const { return shape_.geometry(); }

  Shape shape_;
  Knowledge<Word>& shared_;
  Endgames endgames_;
  History<Word>& history_;
  Watcher& supervisor_;
  std::uint64_t nodeCount_ = 0;
  bool hasHelpers_ = false;  // Whether other threads are solving the same position.
};

}  // namespace connect4::exact
