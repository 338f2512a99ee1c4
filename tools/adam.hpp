#pragma once

#include <cmath>
#include <span>
#include <type_traits>
#include <vector>

namespace connect4::tools {

/// A struct that holds nothing but floats, as a row of them.
template <class Weights>
auto floatsOf(Weights& weights) {
  using Float = std::conditional_t<std::is_const_v<Weights>, const float, float>;
  return std::span{reinterpret_cast<Float*>(&weights), sizeof weights / sizeof(float)};
}

/// Gradient descent with a step size for each weight, and with weight decay.
class Adam {
 public:
  explicit Adam(float decay) : decay_(decay) {}

  void step(std::span<float> weights, std::span<const float> slopes, float rate) {
    constexpr float kForgetSlope = 0.1F;
    constexpr float kForgetSquare = 0.005F;
    means_.resize(weights.size());
    squares_.resize(weights.size());
    // Early averages are too small, as they start from nothing.
    warmth_ = std::lerp(warmth_, 1.0F, kForgetSquare);
    for (std::size_t index = 0; index < weights.size(); ++index) {
      means_[index] += kForgetSlope * (slopes[index] - means_[index]);
      squares_[index] += kForgetSquare * (slopes[index] * slopes[index] - squares_[index]);
      weights[index] -=
          rate * warmth_ *
          (means_[index] / (std::sqrt(squares_[index]) + 1e-4F) + decay_ * weights[index]);
    }
  }

 private:
  float decay_;
  float warmth_ = 0;
  std::vector<float> means_;
  std::vector<float> squares_;
};

}  // namespace connect4::tools
