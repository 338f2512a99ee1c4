#include <gtest/gtest.h>

#include <map>
#include <random>
#include <unordered_map>

#include "connect4/engine/score.hpp"
#include "engine/exact/essence.hpp"
#include "engine/exact/zugzwang.hpp"

namespace connect4::exact {
namespace {

/// Holds the plans and the essence to minimax in every position that can follow random starts. A
/// mistake in the timing of a win shows in few positions, so this minimax runs on bitboards, to see
/// millions.
class Audit {
 public:
  explicit Audit(const Rules& rules) : geometry_(geometryOf<Word64>(rules)) {}

  void checkEndgames(int count, int emptyCount) {
    for (int done = 0; done < count;) {
      Position<Word64> position{};
      while (emptyCountOf(position) > emptyCount && position.safeMoves(geometry_) != 0) {
        const auto column = static_cast<int>(random_() % geometry_.columns);
        const Word64 move = position.safeMoves(geometry_) & geometry_.cellsOf(column);
        position = move != 0 ? position.after(geometry_, move) : position;
      }
      if (emptyCountOf(position) <= emptyCount) {
        scores_.clear();
        minimax(position);
        ++done;
      }
    }
  }

  int proofs = 0;
  int wrongProofs = 0;
  /// Positions whose essence another has had before them, and those of them that score otherwise.
  int twins = 0;
  int falseTwins = 0;

 private:
  int emptyCountOf(const Position<Word64>& position) const {
    return countCells(position.emptyCells(geometry_));
  }

  int minimax(const Position<Word64>& position) {
    const int emptyCount = emptyCountOf(position);
    if (emptyCount == 0 || position.winningMoves(geometry_) != 0) {
      return winScore(emptyCount);
    }
    if (const auto found = scores_.find(position.key(geometry_)); found != scores_.end()) {
      return found->second;
    }
    int best = -kInfinity;
    for (Word64 moves = geometry_.playableCells(position.occupied()); moves != 0;
         moves &= moves - 1) {
      best = std::max(best, -minimax(position.after(geometry_, lowestCell(moves))));
    }
    check(FollowUp(geometry_, position, emptyCount), -best);
    check(Stall(geometry_, position, emptyCount), -best);
    const auto [mine, theirs] = essenceOf(geometry_, position);
    const auto [first, isNew] = scoresByEssence_.try_emplace({mine, theirs}, best);
    twins += isNew ? 0 : 1;
    falseTwins += first->second != best ? 1 : 0;
    return scores_[position.key(geometry_)] = best;
  }

  template <class Plan>
  void check(const Plan& plan, int opponentsScore) {
    if (plan.provenLanes() != 0) {
      ++proofs;
      wrongProofs += plan.score(geometry_, 0) > opponentsScore ? 1 : 0;
    }
  }

  Geometry<Word64> geometry_;
  std::mt19937 random_{1};
  std::unordered_map<Word64, int> scores_;
  std::map<std::pair<Word64, Word64>, int> scoresByEssence_;
};

TEST(Shortcuts, NeverDisagreeWithMinimax) {
  // Rows, columns and line length.
  for (const Rules::Values values : std::initializer_list<Rules::Values>{{6, 7, 4},
                                                                         {5, 9, 4},
                                                                         {7, 8, 4},
                                                                         {8, 5, 4},
                                                                         {4, 6, 4},
                                                                         {6, 7, 5},
                                                                         {7, 7, 6},
                                                                         {4, 4, 3},
                                                                         {5, 4, 3},
                                                                         {6, 3, 3},
                                                                         {3, 6, 3},
                                                                         {2, 8, 3},
                                                                         {1, 13, 3},
                                                                         {1, 9, 2},
                                                                         {12, 1, 2}}) {
    Audit audit{Rules{values}};
    audit.checkEndgames(150, 12);
    SCOPED_TRACE(testing::Message()
                 << values.columns << "x" << values.rows << ", " << values.connect);
    EXPECT_GT(audit.proofs, 0);
    EXPECT_EQ(audit.wrongProofs, 0);
    EXPECT_TRUE(audit.twins > 0 || values.columns == 1);
    EXPECT_EQ(audit.falseTwins, 0);
  }
}

}  // namespace
}  // namespace connect4::exact
