#pragma once

#include <cstdlib>

namespace connect4 {

/// The size of a game. Checked on construction, so whoever holds one can trust it.
class Rules {
 public:
  static constexpr int kMaxSide = 1000;
  static constexpr int kMaxPlayers = 99;

  struct Values {
    int rows = 6;
    int columns = 7;
    int connect = 4;
    int players = 2;

    bool operator==(const Values&) const = default;
  };

  /// The classic game.
  Rules() = default;
  /// Throws `InvalidSetting`.
  explicit Rules(Values values);

  const Values& values() const { return values_; }
  int rows() const { return values_.rows; }
  int columns() const { return values_.columns; }
  int connect() const { return values_.connect; }
  int players() const { return values_.players; }
  int cells() const { return rows() * columns(); }
  /// How far a column is from the middle of the board, in half columns.
  int offCentre(int column) const { return std::abs(2 * column + 1 - columns()); }

  bool operator==(const Rules&) const = default;

 private:
  Values values_;
};

}  // namespace connect4
