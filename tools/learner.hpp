#pragma once

#include <cmath>
#include <memory>
#include <span>

#include "adam.hpp"
#include "engine/estimate/network.hpp"
#include "self_play.hpp"

namespace connect4::tools {

/// Fits the network to lessons, by backpropagation and Adam.
class Learner {
 public:
  using Network = estimate::Network;

  /// Cross-entropies, less those of the lessons themselves.
  struct Loss {
    double value = 0;
    double policy = 0;
  };

  explicit Learner(Network& network) : network_(network) {
    for (int connect = 0; connect <= estimate::kLongestLine; ++connect) {
      models_.emplace_back(network, std::max(connect, 1));
      std::vector<Features>& lists = features_.emplace_back();
      for (int pattern = 0; pattern < std::ssize(models_.back().patterns); ++pattern) {
        lists.push_back(estimate::featuresOf(pattern, std::max(connect, 1)));
      }
    }
  }

  /// Takes one step downhill, and returns the mean loss before it.
  Loss learn(std::span<const Lesson* const> lessons, float rate) {
    prepare();
    Loss loss;
    for (const Lesson* const lesson : lessons) {
      study(*lesson, loss);
    }
    adam_.step(floatsOf(network_), floatsOf(*slopes_), rate);
    const auto count = static_cast<double>(lessons.size());
    return {loss.value / count, loss.policy / count};
  }

 private:
  using Features = std::vector<std::uint16_t>;
  using Vector = estimate::Vector;
  using Matrix = estimate::Matrix;

  static constexpr float kWeightOfPolicy = 0.3F;
  static constexpr float kDecay = 0.02F;

  struct Column {
    int index;
    bool isInPlay;
    estimate::ColumnView view;
    estimate::ColumnLayers layers;
    estimate::MoveLayers move;
    Vector stateError;
  };

  static void transpose(Matrix& matrix) {
    for (int row = 0; row < estimate::kWidth; ++row) {
      for (int column = 0; column < row; ++column) {
        std::swap(matrix[row][column], matrix[column][row]);
      }
    }
  }

  void prepare() {
    *slopes_ = {};
    Network& back = *transposed_ = network_;
    for (Matrix* const matrix :
         {&back.fromCell.front(), &back.fromCell.back(), &back.fromAbove, &back.summary}) {
      transpose(*matrix);
    }
    for (Network::Head& head : back.heads) {
      for (Matrix* const matrix :
           {&head.fromColumns, &head.valueFromBoard, &head.moveFromBoard, &head.moveFromColumn}) {
        transpose(*matrix);
      }
    }
    for (std::size_t connect = 0; connect < models_.size(); ++connect) {
      for (std::size_t pattern = 0; pattern < features_[connect].size(); ++pattern) {
        Vector sum{};
        for (const std::uint16_t feature : features_[connect][pattern]) {
          sum.add(network_.features[feature]);
        }
        models_[connect].patterns[pattern] = sum;
      }
    }
  }

  /// The error before a ReLU, from the one after it.
  static Vector beforeRelu(Vector error, const Vector& output, float factor = 1) {
    for (int unit = 0; unit < estimate::kWidth; ++unit) {
      error[unit] = output[unit] > 0 ? factor * error[unit] : 0;
    }
    return error;
  }

  /// For `input * matrix`: adds to the matrix's slope, and returns the error of the input.
  static Vector backThrough(Matrix& slope, const Matrix& transposed, const Vector& input,
                            const Vector error) {
    for (int row = 0; row < estimate::kWidth; ++row) {
      slope[row].add(error, input[row]);
    }
    return error * transposed;
  }

  static estimate::Position positionOf(const Lesson& lesson) {
    estimate::Position position{Game{lesson.game->rules()}};
    for (const int column : lesson.game->moves().first(lesson.moveCount)) {
      position.play(column);
    }
    return position;
  }

  void study(const Lesson& lesson, Loss& loss) {
    const estimate::Position position = positionOf(lesson);
    const Rules& rules = position.rules();
    Vector sum{};
    int inPlay = 0;
    columns_.resize(position.openColumnCount());
    for (int index = 0; Column & column : columns_) {
      while (!position.canDrop(index)) {
        ++index;
      }
      column.index = index++;
      column.isInPlay = estimate::isInPlay(position, column.index);
      column.view = estimate::viewOf(position, column.index);
      column.layers.compute(models_[rules.connect()], column.view);
      column.stateError = {};
      sum.add(column.layers.summary, column.isInPlay ? 1 : 0);
      inPlay += column.isInPlay ? 1 : 0;
    }
    const float scale = estimate::scaleOfSum(inPlay);
    Vector scaledSum{};
    scaledSum.add(sum, scale);

    const int role = estimate::moversRole(position);
    Network::Head& slopes = slopes_->heads[role];
    estimate::BoardLayers board;
    board.compute(network_.heads[role], rules, scaledSum);
    const Vector boardError = beforeRelu(
        studyValue(lesson, role, board, loss) + studyPolicy(lesson, position, board, loss),
        board.board);
    slopes.byWidth[estimate::BoardLayers::widthKindOf(rules)].add(boardError);
    slopes.byLineLength[rules.connect()].add(boardError);
    const Vector sumError = backThrough(slopes.fromColumns, transposed_->heads[role].fromColumns,
                                        scaledSum, boardError);
    for (const Column& column : columns_) {
      studyColumn(column, beforeRelu(sumError, column.layers.summary, column.isInPlay ? scale : 0),
                  features_[rules.connect()]);
    }
  }

  static double surprise(double wanted, double given) {
    return wanted > 0 ? wanted * std::log(wanted / std::max(given, 1e-9)) : 0;
  }

  Vector studyValue(const Lesson& lesson, int role, const estimate::BoardLayers& board,
                    Loss& loss) {
    Network::Head& slopes = slopes_->heads[role];
    const float chance = 1 / (1 + std::exp(-board.logOdds));
    loss.value += surprise(lesson.value, chance) + surprise(1 - lesson.value, 1 - chance);
    slopes.value.add(board.hidden, chance - lesson.value);
    const Vector error =
        beforeRelu(network_.heads[role].value, board.hidden, chance - lesson.value);
    slopes.valueBias.add(error);
    return backThrough(slopes.valueFromBoard, transposed_->heads[role].valueFromBoard, board.board,
                       error);
  }

  Vector studyPolicy(const Lesson& lesson, const estimate::Position& position,
                     const estimate::BoardLayers& board, Loss& loss) {
    if (lesson.policy.empty()) {
      return {};
    }
    const int role = estimate::moversRole(position);
    const Network::Head& head = network_.heads[role];
    const Network::Head& back = transposed_->heads[role];
    Network::Head& slopes = slopes_->heads[role];
    // The search never asks the merit of a move that loses at once.
    const auto weightOf = [&](const Column& column) {
      return position.opensWin(column.index) ? 0 : std::exp(double{column.move.merit});
    };
    double total = 0;
    for (Column& column : columns_) {
      column.move.compute(head, board, column.layers.states[0]);
      total += weightOf(column);
    }
    Vector sharedError{};
    for (Column& column : columns_) {
      const auto prior = static_cast<float>(weightOf(column) / total);
      const float wanted = lesson.policy[column.index];
      loss.policy += surprise(wanted, prior);
      const float excess = kWeightOfPolicy * (prior - wanted);
      slopes.merit.add(column.move.hidden, excess);
      const Vector error = beforeRelu(head.merit, column.move.hidden, excess);
      sharedError.add(error);
      column.stateError =
          backThrough(slopes.moveFromColumn, back.moveFromColumn, column.layers.states[0], error);
    }
    slopes.moveBias.add(sharedError);
    return backThrough(slopes.moveFromBoard, back.moveFromBoard, board.board, sharedError);
  }

  void studyColumn(const Column& column, const Vector& summaryError,
                   const std::vector<Features>& features) {
    Network& slopes = *slopes_;
    const estimate::ColumnLayers& layers = column.layers;
    slopes.summaryBias.add(summaryError);
    Vector error = column.stateError + backThrough(slopes.summary, transposed_->summary,
                                                   layers.states[0], summaryError);
    for (int cell = 0; cell < column.view.cellCount; ++cell) {
      const int row = column.view.isUpper(cell);
      error = beforeRelu(error, layers.states[cell]);
      slopes.stateBias[row].add(error);
      const Vector cellError = beforeRelu(
          backThrough(slopes.fromCell[row], transposed_->fromCell[row], layers.cells[cell], error),
          layers.cells[cell]);
      for (const auto& patterns : column.view.patterns) {
        for (const std::uint16_t feature : features[patterns[cell]]) {
          slopes.features[feature].add(cellError);
        }
      }
      error = backThrough(slopes.fromAbove, transposed_->fromAbove, layers.states[cell + 1], error);
    }
    slopes.aboveView[column.view.rest()].add(error);
  }

  Network& network_;
  std::unique_ptr<Network> transposed_ = std::make_unique<Network>();
  std::unique_ptr<Network> slopes_ = std::make_unique<Network>();
  Adam adam_{kDecay};
  /// Both by line length.
  std::vector<estimate::Model> models_;
  std::vector<std::vector<Features>> features_;
  std::vector<Column> columns_;
};

}  // namespace connect4::tools
