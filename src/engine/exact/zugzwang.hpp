#pragma once

#include "engine/exact/position.hpp"

// Two plans that the opponent can follow without searching, when it is my move and I cannot win at
// once. Each is built for all lanes together. Where it leaves me no chance of a line, it proves a
// score for the opponent.

namespace connect4::exact {

/// The opponent answers each of my moves just above it: Victor Allis's claimeven, baseinverse and
/// aftereven, for any height and line length.
///
/// Pair each column's empty cells from the top down. Whenever I take the lower cell of a pair, they
/// take the upper one. A column may have one playable cell left over: if I take one of those, they
/// take another, so there must be an even number of them. When the number is odd, one column is
/// paired from a threat of theirs on a lower row instead, which makes it even.
template <class Word, class Bits>
class FollowUp {
 public:
  FollowUp(const Geometry<Word>& geometry, const Position<Bits>& position, int emptyCount)
      : theirDiscs_(position.theirs) {
    const Bits playable = geometry.playableCells(position.occupied());
    const Bits waitingThreats = position.theirThreats & ~playable;
    Bits answers = Bits{} | geometry.upperRows;
    if (emptyCount % 2 != 0) {
      const Bits notAboveMine = geometry.cellsUpTo(position.myThreats & geometry.upperRows);
      const Bits oddThreat = lowestCell(waitingThreats & ~geometry.upperRows & notAboveMine);
      myChances_ = ifEmpty(oddThreat, ~Bits{}, Bits{});
      if (emptyLanes(myChances_) == 0) {
        return;
      }
      answers ^= geometry.columnsWith(oddThreat);
    }

    // Their threat on an answering cell ends the game, so nothing above it is ever played.
    stops_ = waitingThreats & answers;
    const Bits empty = position.emptyCells(geometry) & geometry.cellsUpTo(stops_);
    claimed_ = empty & answers & ~playable;
    const Bits mine = position.mine | (empty & ~claimed_);
    const Bits leftover = lowestCell(playable & answers);
    const Bits partner = lowestCell((playable & answers) ^ leftover);

    myChances_ |= inAnyDirection(geometry, [&](int step) {
      const Bits lines = linesWithin(geometry, mine, step);
      if (step == kUp) {
        return lines;
      }
      // A line straight above one of theirs comes too late, and I get only one of two leftovers.
      const Bits theirLines = linesWithin(geometry, position.theirs | claimed_, step);
      return lines & geometry.cellsUpTo(theirLines) &
             ~(linesTouching(geometry, leftover, step) & linesTouching(geometry, partner, step));
    });
  }

  unsigned provenLanes() const { return emptyLanes(myChances_); }

  /// A draw, unless their cells make a line. I put that off by playing everywhere else first.
  int score(const Geometry<Word>& geometry, int lane) const {
    const Word claimed = laneOf<Word>(claimed_, lane);
    const Word stops = laneOf<Word>(stops_, lane) & claimed;
    const Word theirs = laneOf<Word>(theirDiscs_, lane);
    Word played = geometry.cellsUpTo(stops);
    const int unreachable = countCells(geometry.board & ~played);

    // The pair of each stop stays empty, and so does each pair above a line that needs no stop.
    int sparedPairs = countCells(stops);
    played &= ~(stops | (stops >> 1));
    while (hasLine(geometry, theirs | (claimed & played))) {
      ++sparedPairs;
      played &= (played >> 1) & (played >> 2);
    }
    return sparedPairs == 0 ? 0 : winScore(unreachable + 2 * sparedPairs - 1);
  }

 private:
  Bits theirDiscs_;
  Bits myChances_{};
  Bits claimed_{};
  Bits stops_{};
};

/// The opponent cannot keep the last word, but holds out for as long as they have harmless moves.
///
/// In a column with a threat of mine, they claim that cell and every second one above it, by never
/// playing just below one and answering when I do. If every line of mine needs a claimed cell, I
/// cannot win before all else is full and they have to play into such a wall.
template <class Word, class Bits>
class Stall {
 public:
  Stall(const Geometry<Word>& geometry, const Position<Bits>& position, int emptyCount)
      : evenWalls_(geometry.cellsFrom((position.myThreats & geometry.upperRows) >> 1)),
        oddWalls_(geometry.cellsFrom((position.myThreats & ~geometry.upperRows) >> 1)),
        emptyCount_(emptyCount) {
    const Bits empty = position.emptyCells(geometry);
    const Bits claimed = (evenWalls_ & geometry.upperRows) | (oddWalls_ & ~geometry.upperRows);
    // If I play under a claim that is their threat, they win: nothing above it counts.
    const Bits reachable = geometry.cellsUpTo(claimed & position.theirThreats);
    const Bits open = (position.mine | empty) & reachable & ~claimed;
    // They answer every other move just above it, so I can stack two discs only under a claim.
    const Bits stacked = open & (position.mine | (claimed >> 1) | (claimed >> 2));
    myChances_ = (evenWalls_ & oddWalls_) | inAnyDirection(geometry, [&](int step) {
                   return linesWithin(geometry, step == kUp ? stacked : open, step);
                 });
  }

  unsigned provenLanes() const { return emptyLanes(myChances_); }

  /// The loss that follows if they run out of moves with as many cells empty as can be.
  int score(const Geometry<Word>& /*geometry*/, int lane) const {
    const Word oddWalls = laneOf<Word>(oddWalls_, lane);
    const int oddWallCount = countCells(oddWalls & ~(oddWalls << 1));
    const int evenCells = countCells(laneOf<Word>(evenWalls_, lane));
    int walledCells = evenCells + countCells(oddWalls);
    if (walledCells % 2 == emptyCount_ % 2) {
      // It would be my turn then. I must first open an odd wall, which has three cells or more.
      if (oddWallCount == 0) {
        return 0;
      }
      walledCells = oddWallCount == 1 ? evenCells : walledCells - 3;
    }
    return -winScore(walledCells - 1);
  }

 private:
  Bits evenWalls_;
  Bits oddWalls_;
  Bits myChances_;
  int emptyCount_;
};

}  // namespace connect4::exact
