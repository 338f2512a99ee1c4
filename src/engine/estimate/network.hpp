#pragma once

#include <array>
#include <vector>

#include "engine/estimate/features.hpp"

// A small neural network that judges two-player positions of any size.
//
// It reads each column from the top down, so that a low threat can overrule all above it. The sum
// of the columns gives the mover's chance, and each column with that sum gives the merit of moving
// there. Every layer's output is kept, as training needs it.

namespace connect4::estimate {

inline constexpr int kWidth = 48;

struct alignas(64) Vector : std::array<float, kWidth> {
  [[gnu::always_inline]] void add(const Vector& other, float factor = 1) {
    for (int unit = 0; unit < kWidth; ++unit) {
      (*this)[unit] += factor * other[unit];
    }
  }
};

/// A row for each input.
using Matrix = std::array<Vector, kWidth>;

[[gnu::always_inline]] inline Vector operator*(const Vector& input, const Matrix& matrix) {
  // Two sums, so that no addition waits for the last.
  Vector even{};
  Vector odd{};
#pragma GCC unroll 1
  for (int row = 0; row < kWidth; row += 2) {
    even.add(matrix[row], input[row]);
    odd.add(matrix[row + 1], input[row + 1]);
  }
  even.add(odd);
  return even;
}

[[gnu::always_inline]] inline Vector operator+(Vector left, const Vector& right) {
  left.add(right);
  return left;
}

[[gnu::always_inline]] inline Vector relu(Vector input) {
  for (float& unit : input) {
    unit = unit > 0 ? unit : 0;
  }
  return input;
}

[[gnu::always_inline]] inline float dot(const Vector& left, const Vector& right) {
  std::array<float, 8> sums{};
  for (int unit = 0; unit < kWidth; unit += sums.size()) {
    for (std::size_t lane = 0; lane < sums.size(); ++lane) {
      sums[lane] += left[unit + lane] * right[unit + lane];
    }
  }
  return (sums[0] + sums[1] + sums[2] + sums[3]) + (sums[4] + sums[5] + sums[6] + sums[7]);
}

/// The weights, which network.bin holds just as they lie here.
struct Network {
  /// Wider boards are all alike.
  static constexpr int kWidestKind = 14;

  /// The layers that depend on the mover's role.
  struct Head {
    Matrix fromColumns;
    std::array<Vector, kWidestKind + 1> byWidth;
    std::array<Vector, kLongestLine + 1> byLineLength;
    Matrix valueFromBoard;
    Vector valueBias;
    Vector value;
    Matrix moveFromBoard;
    Matrix moveFromColumn;
    Vector moveBias;
    Vector merit;
  };

  static const Network& builtIn();
  static bool canJudge(const Rules& rules) {
    return rules.players() == 2 && rules.connect() <= kLongestLine;
  }

  std::array<Vector, FEATURE_COUNT> features;
  std::array<Vector, ColumnView::kRestKinds> aboveView;
  /// For a cell on a lower and on an upper row.
  std::array<Matrix, 2> fromCell;
  std::array<Vector, 2> stateBias;
  Matrix fromAbove;
  Matrix summary;
  Vector summaryBias;
  std::array<Head, 2> heads;
};

/// The network for one line length, with the features of each pattern already added up.
struct Model {
  Model(const Network& weights, int connect);

  const Network* network;
  std::vector<Vector> patterns;
};

struct ColumnLayers {
  std::array<Vector, kCellsSeen> cells;
  /// What is known of the column from each cell upwards.
  std::array<Vector, kCellsSeen + 1> states;
  Vector summary;

  [[gnu::always_inline]] void compute(const Model& model, const ColumnView& view) {
    const Network& network = *model.network;
    for (int cell = 0; cell < view.cellCount; ++cell) {
      Vector sum{};
      for (const auto& patterns : view.patterns) {
        sum.add(model.patterns[patterns[cell]]);
      }
      cells[cell] = relu(sum);
    }
    states[view.cellCount] = network.aboveView[view.rest()];
    for (int cell = view.cellCount - 1; cell >= 0; --cell) {
      const int row = view.isUpper(cell);
      states[cell] = relu(cells[cell] * network.fromCell[row] + network.stateBias[row] +
                          states[cell + 1] * network.fromAbove);
    }
    summary = relu(states[0] * network.summary + network.summaryBias);
  }
};

/// Whether a column counts in the sum. Full ones do not, nor those far from every disc, of which a
/// board can have any number.
inline bool isInPlay(const Position& position, int column) {
  return position.canDrop(column) && position.hasDiscNear(column, reachOf(position.rules()));
}

/// Keeps the sum over a very wide board within the range that training has seen.
inline float scaleOfSum(int columnsInPlay) {
  return 4 / static_cast<float>(std::max(columnsInPlay, 16));
}

struct BoardLayers {
  Vector board;
  Vector hidden;
  Vector forMoves;
  /// Of the mover's chance.
  float logOdds;

  static int widthKindOf(const Rules& rules) {
    return std::min(rules.columns(), Network::kWidestKind);
  }

  [[gnu::always_inline]] void compute(const Network::Head& head, const Rules& rules,
                                      const Vector& columnSum) {
    board = relu(columnSum * head.fromColumns + head.byWidth[widthKindOf(rules)] +
                 head.byLineLength[rules.connect()]);
    hidden = relu(board * head.valueFromBoard + head.valueBias);
    logOdds = dot(hidden, head.value);
    forMoves = board * head.moveFromBoard + head.moveBias;
  }
};

struct MoveLayers {
  Vector hidden;
  /// The logarithm of the move's prior, plus a constant.
  float merit;

  [[gnu::always_inline]] void compute(const Network::Head& head, const BoardLayers& board,
                                      const Vector& columnState) {
    hidden = relu(columnState * head.moveFromColumn + board.forMoves);
    merit = dot(hidden, head.merit);
  }
};

}  // namespace connect4::estimate
