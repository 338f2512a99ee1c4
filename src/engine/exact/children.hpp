#pragma once

#include <array>

#include "connect4/engine/score.hpp"
#include "engine/exact/essence.hpp"
#include "engine/exact/features.hpp"
#include "engine/exact/node.hpp"
#include "engine/exact/policy_inputs.hpp"

namespace connect4::exact {

/// The positions after each safe move of a node, worked on all at once, a move to a lane. They are
/// numbered from the left.
template <class Shape, class Lanes>
class Children {
 public:
  using Word = typename Shape::Word;
  static constexpr int kLanes = kLaneCount<Word, Lanes>;
  static constexpr int kMaxGroups = Shape::kMaxColumns / kLanes;
  template <class T>
  using PerChild = std::array<T, Shape::kMaxColumns>;

  Children(const Shape& shape, const Node<Word>& parent)
      : shape_(shape), count_(countCells(parent.safeMoves)), emptyCount_(parent.emptyCount - 1) {
    Word moves = parent.safeMoves;
    forEachGroup([&](int index, unsigned used) {
      Group& group = groups_[index];
      dealOut(moves, group.moves);
      group.position = parent.position.after(geometry(), group.moves);
      group.replies = group.position.safeMoves(geometry());
      hasTrap_ |= (emptyLanes(group.replies) & used) != 0;
    });
  }

  int size() const { return count_; }
  IndexSet all() const { return {~std::uint64_t{0} >> (64 - count_)}; }
  /// Whether some move leaves the opponent without a safe reply.
  bool hasTrap() const { return hasTrap_; }

  Node<Word> operator[](int child) const {
    const Group& group = groupOf(child);
    const Position<Lanes>& position = group.position;
    return {{pick(position.mine, child), pick(position.theirs, child),
             pick(position.myThreats, child), pick(position.theirThreats, child)},
            pick(group.replies, child),
            emptyCount_,
            countCells(pick(group.moves, child) - 1)};
  }

  /// Due before `essence`.
  void findEssences() {
    forEachGroup([&](int index, unsigned /*used*/) {
      groups_[index].essence = essenceOf(geometry(), groups_[index].position);
    });
  }
  Essence<Word> essence(int child) const {
    const Essence<Lanes>& lanes = groupOf(child).essence;
    return {pick(lanes.mine, child), pick(lanes.theirs, child)};
  }

  /// A score that the parent's player is sure of, by making one of the moves and then keeping to
  /// `Plan`: `FollowUp` or `Stall`.
  template <template <class, class> class Plan>
  int scoreBy() const {
    int best = -kInfinity;
    forEachGroup([&](int index, unsigned used) {
      const Plan<Word, Lanes> plan(geometry(), groups_[index].position, emptyCount_);
      for (const int lane : IndexSet{plan.provenLanes() & used}) {
        best = std::max(best, plan.score(geometry(), lane));
      }
    });
    return best;
  }

  /// How promising each move looks, by its weighted features.
  void rate(const FeatureWeights& weights, PerChild<int>& merits) const {
    forEachGroup([&](int index, unsigned /*used*/) {
      const auto features = featuresOf(geometry(), groups_[index].position, groups_[index].moves);
      Lanes sums{};
#pragma GCC unroll kFeatureCount
      for (int feature = 0; feature < kFeatureCount; ++feature) {
        sums += weightedCount(features[feature], weights[feature]);
      }
      for (int lane = 0; lane < kLanes; ++lane) {
        merits[index * kLanes + lane] = static_cast<int>(laneOf<Word>(sums, lane));
      }
    });
  }

  /// Adds what the `policy` thinks of each of the `candidates`.
  [[CONNECT4_FLATTEN, gnu::noinline]] void rate(const Policy& policy, const Node<Word>& parent,
                                                int target, IndexSet candidates,
                                                PerChild<int>& merits) const {
    for (int index = 0; index * kLanes < count_; ++index) {
      if (const IndexSet lanes{candidates.bits >> (index * kLanes) & kAllLanes}; !lanes.empty()) {
        const PolicyInputs<Lanes> inputs = policyInputsOf(
            geometry(), parent, target, groups_[index].position, groups_[index].moves);
        for (const int lane : lanes) {
          merits[index * kLanes + lane] += policy.meritOf<Word>(inputs, lane);
        }
      }
    }
  }

 private:
  static constexpr unsigned kAllLanes = (1U << kLanes) - 1;

  struct Group {
    Lanes moves;
    Position<Lanes> position;
    Lanes replies;
    Essence<Lanes> essence;
  };

  Geometry<Word> geometry() const { return shape_.geometry(); }
  const Group& groupOf(int child) const {
    return groups_[static_cast<unsigned>(child) / kLanes % kMaxGroups];
  }
  static Word pick(const Lanes& lanes, int child) {
    return laneOf<Word>(lanes, static_cast<unsigned>(child) % kLanes);
  }

  /// Calls `visit(index, usedLanes)` for each group that holds a child. One is nearly always
  /// enough.
  template <class Function>
  void forEachGroup(Function visit) const {
    visit(0, static_cast<unsigned>(all().bits) & kAllLanes);
    for (int index = 1; index < kMaxGroups && index * kLanes < count_; ++index) [[unlikely]] {
      visit(index, static_cast<unsigned>(all().bits >> (index * kLanes)) & kAllLanes);
    }
  }

  std::array<Group, kMaxGroups> groups_;
  const Shape& shape_;
  int count_;
  int emptyCount_;
  bool hasTrap_ = false;
};

}  // namespace connect4::exact
