#pragma once

#include <array>

#include "connect4/engine/score.hpp"
#include "engine/exact/features.hpp"

namespace connect4::exact {

/// A position whose player has a safe move, but no move that wins at once.
template <class Word>
struct Node {
  Position<Word> position;
  Word safeMoves;
  int emptyCount;

  /// 1 for the player who would fill the board, 0 for the other.
  int player() const { return emptyCount % 2; }
};

/// The positions after each safe move of a node, worked on all at once: a column to a lane.
template <class Shape, class Lanes>
class Children {
 public:
  using Word = typename Shape::Word;
  static constexpr int kLanes = kLaneCount<Word, Lanes>;
  static constexpr int kMaxGroups = Shape::kMaxColumns / kLanes;
  template <class T>
  using PerColumn = std::array<T, Shape::kMaxColumns>;
  /// The cells of each column, in its lane.
  using Layout = std::array<Lanes, kMaxGroups>;

  static Layout layoutOf(const Geometry<Word>& geometry) {
    Layout layout{};
    for (int column = 0; column < geometry.columns; ++column) {
      setLane(layout[column / kLanes], column % kLanes, geometry.cellsOf(column));
    }
    return layout;
  }

  Children(const Shape& shape, const Layout& layout, const Node<Word>& parent)
      : shape_(shape), emptyCount_(parent.emptyCount - 1) {
    for (int index = 0; index * kLanes < geometry().columns; ++index) {
      Group& group = groups_[index];
      group.moves = layout[index] & parent.safeMoves;
      const unsigned used = emptyLanes(group.moves) ^ kAllLanes;
      if (kMaxGroups == 1 || used != 0) {
        group.position = parent.position.after(geometry(), group.moves);
        group.replies = group.position.safeMoves(geometry());
        columns_.bits |= std::uint64_t{used} << (index * kLanes);
        hasTrap_ |= (emptyLanes(group.replies) & used) != 0;
      }
    }
  }

  ColumnSet columns() const { return columns_; }
  /// Whether some move leaves the opponent without a safe reply.
  bool hasTrap() const { return hasTrap_; }

  Node<Word> operator[](int column) const {
    const Group& group = groupOf(column);
    const Position<Lanes>& position = group.position;
    return {{pick(position.mine, column), pick(position.theirs, column),
             pick(position.myThreats, column), pick(position.theirThreats, column)},
            pick(group.replies, column),
            emptyCount_};
  }

  /// A score that the parent's player is sure of, by making one of the moves and then keeping to
  /// `Plan`: `FollowUp` or `Stall`.
  template <template <class, class> class Plan>
  int scoreBy() const {
    int best = -kInfinity;
    forEachGroup(columns_, [&](int index, unsigned used) {
      const Plan<Word, Lanes> plan(geometry(), groups_[index].position, emptyCount_);
      for (const int lane : ColumnSet{plan.provenLanes() & used}) {
        best = std::max(best, plan.score(geometry(), lane));
      }
    });
    return best;
  }

  /// How promising each move looks, by its weighted features.
  PerColumn<int> merits(const FeatureWeights& weights) const {
    PerColumn<int> merits{};
    forEachGroup(columns_, [&](int index, unsigned /*used*/) {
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
    return merits;
  }

 private:
  static constexpr unsigned kAllLanes = (1U << kLanes) - 1;

  struct Group {
    Lanes moves;
    Position<Lanes> position;
    Lanes replies;
  };

  Geometry<Word> geometry() const { return shape_.geometry(); }
  const Group& groupOf(int column) const {
    return groups_[static_cast<unsigned>(column) / kLanes % kMaxGroups];
  }
  static Word pick(const Lanes& lanes, int column) {
    return laneOf<Word>(lanes, static_cast<unsigned>(column) % kLanes);
  }

  /// Calls `visit(index, usedLanes)` for each group that holds one of `columns`.
  template <class Function>
  void forEachGroup(ColumnSet columns, Function visit) const {
    for (int index = 0; index * kLanes < geometry().columns; ++index) {
      const auto used = static_cast<unsigned>(columns.bits >> (index * kLanes)) & kAllLanes;
      if (kMaxGroups == 1 || used != 0) {
        visit(index, used);
      }
    }
  }

  std::array<Group, kMaxGroups> groups_;
  const Shape& shape_;
  int emptyCount_;
  ColumnSet columns_;
  bool hasTrap_ = false;
};

}  // namespace connect4::exact
