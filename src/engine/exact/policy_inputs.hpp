#pragma once

#include <cstdlib>

#include "engine/exact/essence.hpp"
#include "engine/exact/node.hpp"
#include "engine/exact/policy.hpp"

// What the policy is told about a move: counts of cells and of lines, in the words of weights.hpp.
// A line must fit the board both ways. Any change here needs a newly trained policy.

namespace connect4::exact {

template <class Bits>
Bits countOf(Bits cells) {
  return weightedCount(cells, 1);
}

/// What one player may still hope for after a move, or after one in each lane.
template <class Word, class Bits>
class Outlook {
 public:
  /// The player is the one who has `mine` in `position`.
  Outlook(const Geometry<Word>& geometry, const Position<Bits>& position, Bits move)
      : geometry_(geometry),
        position_(position),
        move_(move),
        empty_(position.emptyCells(geometry)),
        playable_(geometry.playableCells(position.occupied())),
        vertical_(linesAlong(kUp)),
        level_(linesAlong(geometry.stride)),
        falling_(linesAlong(geometry.stride - 1)),
        rising_(linesAlong(geometry.stride + 1)) {}

  /// Vertical lines aside.
  Bits prospects() const { return level_.prospects | falling_.prospects | rising_.prospects; }
  /// The cells of all open lines.
  Bits liveCells() const { return vertical_.cells | level_.cells | falling_.cells | rising_.cells; }

  typename PolicyInputs<Bits>::OfSide inputs() const {
    const Word upper = geometry_.upperRows;
    const Bits threats = position_.myThreats;
    const Bits unopposed = threats & ~playable_ & geometry_.cellsUpTo(position_.theirThreats << 1);
    const Bits lowest = unopposed & geometry_.cellsUpTo(threats);
    const Bits single = prospects();
    const Bits timely = single & geometry_.cellsUpTo(position_.theirThreats);
    const Bits twofold = (level_.prospects & (falling_.prospects | rising_.prospects)) |
                         (falling_.prospects & rising_.prospects);
    const auto diagonal = [&](Bits Lines::* lines) {
      return countOf(falling_.*lines) + countOf(rising_.*lines);
    };
    return std::array{
        countOf(unopposed & upper),
        countOf(unopposed & ~upper),
        countOf(lowest & upper),
        countOf(lowest & ~upper),
        countOf(threats & (threats << 1)),
        countOf(threats & (playable_ << 1)),
        countOf(threats & geometry_.twoAbove(playable_)),
        countOf(threats & geometry_.columnsWith(move_)),
        countOf(empty_ & geometry_.cellsFrom(threats >> 1)),

        countOf(timely & upper),
        countOf(timely & ~upper),
        countOf(single & playable_),
        countOf(single & (playable_ << 1)),
        countOf(single & geometry_.twoAbove(playable_)),
        countOf(single & (threats << 1)),
        countOf(single & (threats >> 1)),
        countOf(single & (single << 1)),
        countOf(single & (position_.theirThreats >> 1)),
        countOf(twofold & upper),
        countOf(twofold & ~upper),
        countOf(twofold & playable_),
        countOf(twofold & (playable_ << 1)),
        countOf(liveCells() & position_.mine),
        countOf(liveCells() & empty_),

        countOf(vertical_.open),
        countOf(vertical_.begun),
        countOf(vertical_.halfMade),
        countOf(level_.open & upper),
        countOf(level_.open & ~upper),
        countOf(level_.begun & upper),
        countOf(level_.begun & ~upper),
        countOf(level_.halfMade & upper),
        countOf(level_.halfMade & ~upper),
        diagonal(&Lines::open),
        diagonal(&Lines::begun),
        diagonal(&Lines::halfMade),
        countOf(level_.withoutUpperRows),
        diagonal(&Lines::withoutUpperRows),
        countOf(level_.withoutLowerRows),
        diagonal(&Lines::withoutLowerRows),
        countOf(level_.beforeTheirs),
        diagonal(&Lines::beforeTheirs),
        countOf(level_.throughMove),
        diagonal(&Lines::throughMove),
        countOf(level_.throughMove & level_.lackTwo),
        countOf(falling_.throughMove & falling_.lackTwo) +
            countOf(rising_.throughMove & rising_.lackTwo),
        countOf(level_.aboveMove),
        diagonal(&Lines::aboveMove),
        countOf(level_.aboveMove & level_.lackTwo),
        countOf(falling_.aboveMove & falling_.lackTwo) +
            countOf(rising_.aboveMove & rising_.lackTwo),
    };
  }

 private:
  /// The player's lines in one direction.
  struct Lines {
    /// Those that could still be made, and those of them with a disc, and with all but two.
    Bits open;
    Bits begun;
    Bits halfMade;
    /// Those that remain if the opponent follows up on the upper rows, or on the lower ones.
    Bits withoutUpperRows;
    Bits withoutLowerRows;
    /// Those without upper rows that lie above none that the opponent would make by following up.
    Bits beforeTheirs;
    /// Those that the move has helped or blocked, and those through the cell that it has opened.
    Bits throughMove;
    Bits aboveMove;
    /// Any line with two empty cells at most.
    Bits lackTwo;
    /// The cells of the open lines, and the empty ones of the half-made lines.
    Bits cells;
    Bits prospects;
  };

  Lines linesAlong(int step) const {
    const auto within = [&](Bits cells) { return linesWithin(geometry_, cells, step); };
    const auto touching = [&](Bits cells) { return linesTouching(geometry_, cells, step); };
    const auto without = [&](Bits claimed) {
      const Bits reached = geometry_.cellsUpTo(position_.theirThreats & claimed);
      return within(position_.mine | (empty_ & ~claimed & reached));
    };
    const Bits usable =
        position_.mine | (reachableCells(geometry_, position_) & ~position_.myThreats);
    const Bits upper = empty_ & geometry_.upperRows & ~playable_;
    const Bits open = within(usable);
    const Bits lackTwo = ~linesLackingThree(geometry_, empty_, step);
    return {.open = open,
            .begun = open & touching(position_.mine),
            .halfMade = open & lackTwo,
            .withoutUpperRows = without(upper),
            .withoutLowerRows = without(empty_ & ~geometry_.upperRows & ~playable_),
            .beforeTheirs = without(upper) & geometry_.cellsUpTo(within(position_.theirs | upper)),
            .throughMove = within(usable | move_) & touching(move_),
            .aboveMove = within(position_.mine | empty_) & touching(move_ << 1),
            .lackTwo = lackTwo,
            .cells = cellsOfLines(geometry_, open, step),
            .prospects = empty_ & cellsOfLines(geometry_, open & lackTwo, step)};
  }

  Geometry<Word> geometry_;
  Position<Bits> position_;
  Bits move_;
  Bits empty_;
  Bits playable_;
  Lines vertical_;
  Lines level_;
  Lines falling_;
  Lines rising_;
};

/// Describes the `move` from `parent` to `child`, in a search for `target`.
template <class Word, class Bits>
PolicyInputs<Bits> policyInputsOf(const Geometry<Word>& geometry, const Node<Word>& parent,
                                  int target, const Position<Bits>& child, Bits move) {
  const Outlook<Word, Bits> mover(
      geometry, {child.theirs, child.mine, child.theirThreats, child.myThreats}, move);
  const Outlook<Word, Bits> opponent(geometry, child, move);
  const Bits playable = geometry.playableCells(child.occupied());
  const Word centre = geometry.centre();
  const Word lastColumn = geometry.columnsWith(Word{1} << parent.lastCell);
  const auto movesIn = [&](Word cells) { return countOf(move & cells); };
  const auto upToTwelve = [](int number) {
    return Bits{} | static_cast<Word>(std::clamp(number, 0, 12));
  };
  return {mover.inputs(), opponent.inputs(),
          std::array{
              countOf(child.theirThreats & playable),
              countOf(child.safeMoves(geometry)),
              countOf(playable & geometry.upperRows),
              countOf(playable & ~geometry.upperRows),
              countOf(reachableCells(geometry, child)),
              countOf(playable & ~(mover.liveCells() | opponent.liveCells())),
              countOf(mover.prospects() & (opponent.prospects() << 1)),
              countOf(opponent.prospects() & (mover.prospects() << 1)),
              countOf(move & (child.theirs << 1)),
              movesIn(geometry.upperRows),
              movesIn(geometry.bottom << (geometry.rows - 1)),
              movesIn(geometry.bottom),
              movesIn(geometry.bottom << 1),
              movesIn(centre),
              movesIn(geometry.widened(centre, 1)),
              movesIn(geometry.widened(centre, 2)),
              movesIn(geometry.cellsOf(0) | geometry.cellsOf(geometry.columns - 1)),
              movesIn(lastColumn),
              movesIn(geometry.widened(lastColumn, 1)),
              movesIn(geometry.widened(lastColumn, 3)),
              upToTwelve(std::abs(target)),
              upToTwelve(winScore(parent.emptyCount) - std::abs(target)),
          }};
}

}  // namespace connect4::exact
