#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "connect4/core/game.hpp"

namespace connect4::estimate {

/// Two independent hashes of a position: one says where to look, the other whether it is there.
struct Key {
  std::uint64_t index = 0;
  std::uint64_t check = 0;
};

/// A game of any size to search in. It keeps track of who could win at once, and a move costs the
/// same on every board.
class Position {
 public:
  /// A cell holds a seat, or one of these.
  static constexpr std::uint8_t kEmpty = 254;
  static constexpr std::uint8_t kWall = 255;
  /// The thickness of the wall at the sides and below, and above.
  static constexpr int kMargin = 5;
  static constexpr int kTopMargin = 16 + kMargin;

  explicit Position(const Game& game);

  /// The column must have room, and the move must not win.
  void play(int column);
  void undo();

  const Rules& rules() const { return rules_; }
  int mover() const { return mover_; }
  int nextMover() const { return mover_ + 1 < rules_.players() ? mover_ + 1 : 0; }
  int lastMover() const { return (mover_ > 0 ? mover_ : rules_.players()) - 1; }
  int emptyCount() const { return emptyCount_; }
  int openColumnCount() const { return openColumnCount_; }
  Key key() const { return key_; }
  /// The columns played since construction.
  std::span<const int> path() const { return path_; }

  int height(int column) const { return heights_[column]; }
  bool canDrop(int column) const { return heights_[column] < rules_.rows(); }
  bool hasDiscNear(int column, int distance) const {
    const int last = std::min(column + distance, rules_.columns() - 1);
    for (int near = std::max(column - distance, 0); near <= last; ++near) {
      if (heights_[near] > 0) {
        return true;
      }
    }
    return false;
  }
  /// The cells above this one follow it in memory.
  const std::uint8_t* cellAt(int column, int row) const { return &cells_[indexOf(column, row)]; }

  /// A column in which `seat` would win if it were their turn.
  std::optional<int> winningColumn(int seat) const;
  /// Whether a disc of `seat` in this cell would complete a line.
  bool winsAt(int column, int row, int seat) const;
  /// Whether the next player could win on top of a disc in `column`.
  bool opensWin(int column) const {
    return heights_[column] + 1 < rules_.rows() &&
           winsAt(column, heights_[column] + 1, nextMover());
  }
  /// For each direction, the number of discs of one seat that touch the cell in a row.
  std::array<int, 7> runsAround(int column, int row) const;

 private:
  struct Threat {
    int column;
    int seat;
  };

  int indexOf(int column, int row) const { return (column + kMargin) * stride_ + row + kMargin; }
  std::array<int, 4> steps() const { return {1, stride_ - 1, stride_, stride_ + 1}; }
  int runFrom(int index, int step, int seat) const;
  bool completesLine(int index, int step, int seat) const;
  void drop(int column);
  void toggleKey(int index);
  void addThreatsIn(int column);
  void addThreatsBeside(int column);

  Rules rules_;
  int stride_;
  std::vector<std::uint8_t> cells_;
  std::vector<int> heights_;
  int mover_ = 0;
  int emptyCount_;
  int openColumnCount_;
  Key key_;
  std::vector<int> path_;
  /// The playable threats of each position on the path, one list after another.
  std::vector<Threat> threats_;
  std::vector<std::size_t> firstThreats_{0};
};

}  // namespace connect4::estimate
