#pragma once

#include <numeric>
#include <vector>

#include "dice.hpp"
#include "engine/exact/search.hpp"
#include "node_limit.hpp"

namespace connect4::tools {

/// A node of a real search that reached its target, and what some of its moves cost when each was
/// searched with empty tables.
struct ProofSample {
  using Shape = exact::RuntimeShape<exact::Word64, 4>;

  struct Trial {
    /// 0 for a move that was not tried.
    std::uint32_t nodes = 0;
    /// Not so if the trial was cut short.
    bool hasSucceeded = false;
  };

  exact::Node<exact::Word64> node{};
  int target = 0;
  int rows = 0;
  int columns = 0;
  /// For each safe move, from the left.
  std::array<Trial, Shape::kMaxColumns> trials{};

  Shape shape() const { return {{rows, columns, 4, rows + 1}}; }
};

/// Solves random openings, and measures some of the choices that come up in their proofs.
class ProofSampler {
 public:
  /// A trial is cut short when it has cost so many times as much as the best one.
  static constexpr int kPatience = 3;

  explicit ProofSampler(unsigned seed) : dice_(seed) {}

  std::vector<ProofSample> sampleOneOpening() {
    const Board board = kBoards.at(dice_.between(0, kBoards.size() - 1));
    const Game game = dice_.game(Rules{{board.rows, board.columns}},
                                 dice_.between(board.fewestDiscs, board.fewestDiscs + 7));
    const Shape shape{exact::geometryOf<Word>(game.rules())};
    Knowledge knowledge(kMemory, 1, {}, exact::kTrainedWeights);
    Witness witness(dice_);
    exact::Search<Shape, Lanes, Witness> search(shape, knowledge, witness);
    // The proofs of an unfinished search count too.
    unlessInterrupted([&] {
      return search.solve(exact::positionAfter(shape.geometry(), game.moves()), Precision::EXACT);
    });

    std::vector<ProofSample> samples;
    for (const Proof& proof : witness.proofs) {
      ProofSample sample{proof.node, proof.target, board.rows, board.columns};
      if (measure(sample, proof, knowledge.historyOf(0))) {
        samples.push_back(sample);
      }
    }
    return samples;
  }

 private:
  using Word = exact::Word64;
  using Lanes = exact::NativeLanes;
  using Shape = ProofSample::Shape;
  using Node = exact::Node<Word>;
  using Knowledge = exact::Knowledge<Word>;
  using Children = exact::Children<Shape, Lanes>;

  struct Board {
    int columns;
    int rows;
    int fewestDiscs;
  };
  static constexpr std::array<Board, 10> kBoards{{{10, 4, 1},
                                                  {11, 4, 3},
                                                  {12, 4, 5},
                                                  {9, 5, 3},
                                                  {10, 5, 6},
                                                  {7, 6, 1},
                                                  {8, 6, 2},
                                                  {9, 6, 6},
                                                  {7, 7, 2},
                                                  {8, 7, 7}}};
  static constexpr std::size_t kMemory = std::size_t{32} << 20;
  static constexpr std::size_t kTrialsOfSample = 4;

  struct Proof {
    Node node;
    int target;
    Word move;
    std::uint64_t nodes;
  };

  /// Small proofs are many and teach little, and the largest take too long to measure.
  class Witness final : public NodeLimit {
   public:
    explicit Witness(Dice& dice) : NodeLimit(15'000'000), dice_(dice) {}

    void noteProof(const Node& parent, int target, const Node& child, std::uint64_t nodes) {
      if (parent.emptyCount >= 20 && nodes >= 60 && nodes < 150'000 &&
          dice_.between(0, 6000) < std::min(static_cast<int>(nodes), 1000)) {
        proofs.push_back({parent, target, Word{1} << child.lastCell, nodes});
      }
    }

    std::vector<Proof> proofs;

   private:
    Dice& dice_;
  };

  /// False if even the move that is known to succeed takes too long.
  bool measure(ProofSample& sample, const Proof& proof, const exact::History<Word>& history) {
    const Shape shape = sample.shape();
    const Children children(shape, sample.node);
    std::uint64_t limit = std::min<std::uint64_t>(30 * proof.nodes + 20'000, 1'000'000);
    for (bool isFirst = true; const int child : movesToTry(sample, proof, children)) {
      Knowledge empty(0, 1, {}, exact::kTrainedWeights);
      empty.historyOf(0) = history;
      NodeLimit supervisor(limit);
      exact::Search<Shape, Lanes> search(shape, empty, supervisor);
      const std::optional<int> score = unlessInterrupted(
          [&] { return -search.probeAnyNode(children[child], 1 - sample.target); });
      if (isFirst && !score) {
        return false;
      }
      const ProofSample::Trial trial{static_cast<std::uint32_t>(search.nodeCount()),
                                     score && *score >= sample.target};
      sample.trials.at(child) = trial;
      limit = trial.hasSucceeded ? std::min(limit, kPatience * search.nodeCount()) : limit;
      isFirst = false;
    }
    return true;
  }

  /// The move of the proof, the most promising others, and one at random.
  std::vector<int> movesToTry(const ProofSample& sample, const Proof& proof,
                              const Children& children) {
    const int kind = exact::kindOfBoard(sample.rows, sample.columns);
    const int role = exact::roleOf(sample.node.emptyCount, sample.target);
    Children::PerChild<int> merits{};
    children.rate(exact::kTrainedWeights[kind][role], merits);
    children.rate(exact::trainedPolicies()[kind][role], sample.node, sample.target, children.all(),
                  merits);
    merits.at(exact::countCells(sample.node.safeMoves & (proof.move - 1))) = INT_MAX;

    std::vector<int> moves(children.size());
    std::iota(moves.begin(), moves.end(), 0);
    std::ranges::sort(moves, std::greater{}, [&](int child) { return merits.at(child); });
    if (moves.size() > kTrialsOfSample) {
      moves[kTrialsOfSample - 1] = moves[dice_.between(kTrialsOfSample - 1, children.size() - 1)];
      moves.resize(kTrialsOfSample);
    }
    return moves;
  }

  Dice dice_;
};

}  // namespace connect4::tools
