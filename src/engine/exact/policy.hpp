#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/exact/bits.hpp"
#include "engine/exact/weights.hpp"

namespace connect4::exact {

/// A `T` for each number that describes a move to the policy. policy_inputs.hpp lists them.
template <class T>
struct PolicyInputs {
  using OfSide = std::array<T, 50>;
  using OfBoard = std::array<T, 22>;

  OfSide mover;
  OfSide opponent;
  OfBoard board;
};

/// A network with one hidden layer, which gives more merit to a move the smaller the proof that it
/// expects after it. It works in integers, so that every processor orders moves alike.
struct alignas(64) Policy {
  static constexpr int kUnits = 32;
  /// What 1 is in a hidden unit, and in an output weight.
  static constexpr int kUnitOne = 512;
  static constexpr int kOutputOne = 8;
  using Layer = std::array<std::int16_t, kUnits>;

  PolicyInputs<Layer> weights;
  Layer biases;
  Layer output;

  /// Of the move in one lane of the `inputs`.
  template <class Word, class Bits>
  int meritOf(const PolicyInputs<Bits>& inputs, int lane) const {
    const Layer ofMover = weighted<Word>(weights.mover, inputs.mover, lane);
    const Layer ofOpponent = weighted<Word>(weights.opponent, inputs.opponent, lane);
    const Layer ofBoard = weighted<Word>(weights.board, inputs.board, lane);
    int sum = 0;
    for (int unit = 0; unit < kUnits; ++unit) {
      const auto hidden = static_cast<std::int16_t>(biases[unit] + ofMover[unit] +
                                                    ofOpponent[unit] + ofBoard[unit]);
      sum += std::max<std::int16_t>(hidden, 0) * output[unit];
    }
    return sum / (kUnitOne * kOutputOne);
  }

 private:
  /// Takes two inputs a step, as an addition must wait for the one before.
  template <class Word, class Bits, std::size_t Count>
  static Layer weighted(const std::array<Layer, Count>& layers,
                        const std::array<Bits, Count>& inputs, int lane) {
    static_assert(Count % 2 == 0);
    Layer sums{};
    for (std::size_t input = 0; input < Count; input += 2) {
      const auto first = static_cast<std::int16_t>(laneOf<Word>(inputs[input], lane));
      const auto second = static_cast<std::int16_t>(laneOf<Word>(inputs[input + 1], lane));
      for (int unit = 0; unit < kUnits; ++unit) {
        sums[unit] = static_cast<std::int16_t>(
            sums[unit] + (first * layers[input][unit] + second * layers[input + 1][unit]));
      }
    }
    return sums;
  }
};

/// For each kind of board and each role, as the `Weights` are.
using Policies = std::array<std::array<Policy, kRoleCount>, kKindsOfBoard>;

/// Written by tools/train_policy, for four to win.
const Policies& trainedPolicies();

}  // namespace connect4::exact
