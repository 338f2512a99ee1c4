#pragma once

#include <limits>
#include <random>

#include "adam.hpp"
#include "proof_sampler.hpp"

namespace connect4::tools {

/// Fits the solver's policies to samples, so that a search that tries moves in their order is
/// expected to visit the fewest nodes.
///
/// Each policy is the sum of four networks: one for all, one for its kind of board, one for its
/// role, and its own. So each learns from the samples of the others too.
class PolicyLearner {
 public:
  PolicyLearner(std::span<const ProofSample> samples, unsigned seed) : random_(seed) {
    for (const ProofSample& sample : samples) {
      lessons_.push_back(lessonOf(sample));
    }
    measureInputs();
    std::normal_distribution<float> noise{0, 0.08F};
    std::ranges::generate(floatsOf(parts_.front().network), [&] { return noise(random_); });
  }

  /// Goes through all samples once, while the rate moves from `firstRate` to `lastRate`. Returns
  /// the expected cost of a node over that of its best move, by geometric mean.
  double learn(float firstRate, float lastRate) {
    std::ranges::shuffle(lessons_, random_);
    double logCosts = 0;
    for (std::size_t first = 0; first < lessons_.size(); first += kBatchSize) {
      std::vector<Network> slopes(kPolicyCount);
      const std::vector<Network> networks = sumsOfParts();
      for (const Lesson& lesson :
           std::span{lessons_}.subspan(first, std::min(kBatchSize, lessons_.size() - first))) {
        logCosts += std::log(study(lesson, networks[lesson.policy], slopes[lesson.policy]));
      }
      step(slopes, std::lerp(firstRate, lastRate,
                             static_cast<float>(first) / static_cast<float>(lessons_.size())));
    }
    return std::exp(logCosts / static_cast<double>(lessons_.size()));
  }

  /// In the solver's integers, and for inputs as they are counted.
  std::vector<exact::Policy> policies() const {
    const auto rounded = [](const Layer& layer, float scale) {
      exact::Policy::Layer result{};
      std::ranges::transform(layer, result.begin(), [&](float weight) {
        return static_cast<std::int16_t>(std::lround(weight * scale));
      });
      return result;
    };
    std::vector<exact::Policy> result;
    for (Network& network : sumsOfParts()) {
      std::array<exact::Policy::Layer, kInputCount> weights{};
      for (std::size_t input = 0; input < kInputCount; ++input) {
        weights[input] = rounded(network.weights[input], scales_[input] * exact::Policy::kUnitOne);
        add(network.biases, network.weights[input], -means_[input] * scales_[input]);
      }
      result.push_back({std::bit_cast<exact::PolicyInputs<exact::Policy::Layer>>(weights),
                        rounded(network.biases, exact::Policy::kUnitOne),
                        rounded(network.output, kMeritOfLogOdds * exact::Policy::kOutputOne)});
    }
    return result;
  }

 private:
  static constexpr int kUnits = exact::Policy::kUnits;
  static constexpr std::size_t kInputCount = sizeof(exact::PolicyInputs<char>);
  static constexpr int kPolicyCount = exact::kKindsOfBoard * exact::kRoleCount;
  static constexpr std::size_t kBatchSize = 1024;
  /// How much the policy counts beside the weights and the history. Those pull neighbouring nodes
  /// towards the same moves, whose results the tables then hold, and no sample shows that gain.
  static constexpr float kMeritOfLogOdds = 120;
  /// What a move is taken to cost, over the best one, if its trial was cut short.
  static constexpr float kCostOfUnfinished = 10;

  using Layer = std::array<float, kUnits>;
  template <class T>
  using Inputs = std::array<T, kInputCount>;
  template <class T>
  using PerMove = std::array<T, ProofSample::Shape::kMaxColumns>;

  struct Network {
    alignas(64) Inputs<Layer> weights{};
    Layer biases{};
    Layer output{};
  };
  struct Part {
    /// The fewer samples a part sees, the closer it is kept to nothing.
    float pace;
    Adam adam{0.08F / (pace * pace * pace)};
    Network network{};
  };
  struct Move {
    Inputs<std::uint8_t> inputs;
    /// Over that of the best move.
    float cost;
    bool succeeds;
  };
  struct Lesson {
    std::vector<Move> moves;
    int policy;
    float weight;
  };

  static void add(std::span<float> sum, std::span<const float> term, float factor = 1) {
    for (std::size_t index = 0; index < sum.size(); ++index) {
      sum[index] += factor * term[index];
    }
  }

  static Lesson lessonOf(const ProofSample& sample) {
    float best = std::numeric_limits<float>::max();
    for (const ProofSample::Trial trial : sample.trials) {
      best = trial.hasSucceeded ? std::min(best, static_cast<float>(trial.nodes)) : best;
    }
    Lesson lesson{{},
                  exact::kindOfBoard(sample.rows, sample.columns) * exact::kRoleCount +
                      exact::roleOf(sample.node.emptyCount, sample.target),
                  std::pow(best / 100, 0.2F)};
    const auto geometry = sample.shape().geometry();
    for (int child = 0; const int cell : exact::IndexSet{sample.node.safeMoves}) {
      const ProofSample::Trial trial = sample.trials.at(child++);
      if (trial.nodes == 0) {
        continue;
      }
      const exact::Word64 move = exact::Word64{1} << cell;
      const auto counts = std::bit_cast<Inputs<exact::Word64>>(exact::policyInputsOf(
          geometry, sample.node, sample.target, sample.node.position.after(geometry, move), move));
      const float cost = static_cast<float>(trial.nodes) / best;
      const bool isUnfinished = !trial.hasSucceeded && cost >= ProofSampler::kPatience;
      lesson.moves.push_back({{},
                              isUnfinished ? kCostOfUnfinished : std::min(cost, kCostOfUnfinished),
                              trial.hasSucceeded});
      std::ranges::copy(counts, lesson.moves.back().inputs.begin());
    }
    return lesson;
  }

  /// Descent is quicker on inputs that lie around 0, and are of like size.
  void measureInputs() {
    for (std::size_t input = 0; input < kInputCount; ++input) {
      double sum = 0;
      double squares = 0;
      for (const Lesson& lesson : lessons_) {
        const double value = lesson.moves.front().inputs[input];
        sum += value;
        squares += value * value;
      }
      const auto count = static_cast<double>(lessons_.size());
      means_[input] = static_cast<float>(sum / count);
      scales_[input] =
          static_cast<float>(std::pow(squares / count - std::pow(sum / count, 2) + 0.05, -0.25));
    }
  }

  static std::array<int, 4> partsOf(int policy) {
    return {0, 1 + policy / exact::kRoleCount,
            1 + exact::kKindsOfBoard + policy % exact::kRoleCount,
            1 + exact::kKindsOfBoard + exact::kRoleCount + policy};
  }

  static std::vector<Part> makeParts() {
    std::vector<Part> parts{{1}};
    parts.insert(parts.end(), exact::kKindsOfBoard + exact::kRoleCount, {0.5F});
    parts.insert(parts.end(), kPolicyCount, {0.28F});
    return parts;
  }

  std::vector<Network> sumsOfParts() const {
    std::vector<Network> sums(kPolicyCount);
    for (int policy = 0; policy < kPolicyCount; ++policy) {
      for (const int part : partsOf(policy)) {
        add(floatsOf(sums[policy]), floatsOf(parts_[part].network));
      }
    }
    return sums;
  }

  void step(std::span<const Network> slopes, float rate) {
    std::vector<Network> sums(parts_.size());
    for (int policy = 0; policy < kPolicyCount; ++policy) {
      for (const int part : partsOf(policy)) {
        add(floatsOf(sums[part]), floatsOf(slopes[policy]));
      }
    }
    for (std::size_t index = 0; Part & part : parts_) {
      part.adam.step(floatsOf(part.network), floatsOf(sums[index++]), rate * part.pace);
    }
  }

  /// Adds to the `slopes`, and returns the expected cost.
  float study(const Lesson& lesson, const Network& network, Network& slopes) const {
    const std::size_t count = lesson.moves.size();
    PerMove<Inputs<float>> inputs;
    PerMove<Layer> hidden;
    PerMove<float> logOdds{};
    for (std::size_t move = 0; move < count; ++move) {
      Layer sums = network.biases;
      for (std::size_t input = 0; input < kInputCount; ++input) {
        inputs[move][input] =
            (static_cast<float>(lesson.moves[move].inputs[input]) - means_[input]) * scales_[input];
        add(sums, network.weights[input], inputs[move][input]);
      }
      for (int unit = 0; unit < kUnits; ++unit) {
        hidden[move][unit] = std::max(sums[unit], 0.0F);
        logOdds[move] += hidden[move][unit] * network.output[unit];
      }
    }

    const float greatest = std::ranges::max(std::span{logOdds}.first(count));
    PerMove<float> odds{};
    for (std::size_t move = 0; move < count; ++move) {
      odds[move] = std::exp(logOdds[move] - greatest);
    }
    const auto [cost, errors] = costAndErrorsOf(lesson.moves, odds);
    for (std::size_t move = 0; move < count; ++move) {
      const float error = errors[move] * lesson.weight;
      add(slopes.output, hidden[move], error);
      Layer hiddenErrors{};
      for (int unit = 0; unit < kUnits; ++unit) {
        hiddenErrors[unit] = hidden[move][unit] > 0 ? error * network.output[unit] : 0;
      }
      add(slopes.biases, hiddenErrors);
      for (std::size_t input = 0; input < kInputCount; ++input) {
        add(slopes.weights[input], hiddenErrors, inputs[move][input]);
      }
    }
    return cost;
  }

  /// If moves are drawn by their odds until one succeeds, each is searched just when it comes
  /// before all others that succeed. Returns the cost that this gives, and the slope of the loss by
  /// each move's log odds. The loss is the cost's logarithm, and a little cross-entropy, which
  /// keeps the odds from running off.
  static std::pair<float, PerMove<float>> costAndErrorsOf(std::span<const Move> moves,
                                                          const PerMove<float>& odds) {
    const auto meritOf = [](const Move& move) {
      return move.succeeds ? std::pow(move.cost, -2.5F) : 0;
    };
    float allOdds = 0;
    float successOdds = 1e-9F;
    float allMerits = 0;
    for (std::size_t move = 0; move < moves.size(); ++move) {
      allOdds += odds[move];
      successOdds += moves[move].succeeds ? odds[move] : 0;
      allMerits += meritOf(moves[move]);
    }

    PerMove<float> slopes{};
    float cost = 0;
    float savedBySuccess = 0;
    for (std::size_t move = 0; move < moves.size(); ++move) {
      const float ownOdds = moves[move].succeeds ? 0 : odds[move];
      const float rivals = successOdds + ownOdds;
      const float expected = moves[move].cost * odds[move] / rivals;
      cost += expected;
      savedBySuccess += expected / rivals;
      slopes[move] = expected * (1 - ownOdds / rivals);
    }
    for (std::size_t move = 0; move < moves.size(); ++move) {
      const float saved = moves[move].succeeds ? savedBySuccess * odds[move] : 0;
      slopes[move] = (slopes[move] - saved) / cost +
                     0.15F * (odds[move] / allOdds - meritOf(moves[move]) / allMerits);
    }
    return {cost, slopes};
  }

  std::mt19937 random_;
  std::vector<Lesson> lessons_;
  Inputs<float> means_{};
  Inputs<float> scales_{};
  std::vector<Part> parts_ = makeParts();
};

}  // namespace connect4::tools
