#pragma once

#include <cmath>
#include <memory>
#include <random>

#include "engine/estimate/estimator.hpp"

namespace connect4::tools {

/// A position, and what a search and the rest of its game said of it.
struct Lesson {
  std::shared_ptr<const Game> game;
  int moveCount;
  /// The mover's share of the points.
  float value;
  /// For each column, how likely it is to be best. Empty where that says nothing.
  std::vector<float> policy;
};

/// Plays games on boards of many sizes, and turns them into lessons.
class SelfPlay {
 public:
  SelfPlay(unsigned seed, unsigned visits) : random_(seed), visits_(visits) {}

  /// Mostly the sizes that people play, and now and then a small, a large or a very wide one.
  Rules anyRules() {
    const int kind = between(0, 99);
    if (kind < 50) {
      return Rules{{between(6, 8), between(7, 10), 4}};
    }
    if (kind < 66) {
      return Rules{{between(4, 11), between(5, 13), 4}};
    }
    if (kind < 90) {
      return Rules{{between(6, 11), between(8, 13), 5}};
    }
    if (kind < 92) {
      return Rules{{between(3, 8), between(4, 10), 3}};
    }
    if (kind < 94) {
      return Rules{{between(6, 12), between(7, 14), 6}};
    }
    return kind < 97 ? Rules{{between(9, 20), between(14, 22), between(4, 5)}}
                     : Rules{{between(4, 8), between(14, 40), 4}};
  }

  std::vector<Lesson> play(const Rules& rules, const estimate::Model& model) {
    estimate::NodeTable table{std::size_t{1} << 20};
    const auto game = std::make_shared<Game>(rules);
    const int openingLength = between(0, kLongestOpening);
    std::vector<Lesson> lessons;
    std::vector<bool> wasSound;
    while (!game->isOver()) {
      if (game->moveCount() < openingLength) {
        game->playMove(anyMoveNearCentre(*game));
        continue;
      }
      estimate::Estimator search{*game, table, &model, 1};
      for (const estimate::Edge& edge : search.edges()) {
        search.reserve(edge.column, kShareSpreadEvenly / static_cast<float>(search.edges().size()));
      }
      search.search({}, visits_);
      const estimate::Edge& best =
          *std::ranges::max_element(search.edges(), {}, estimate::Estimator::chanceOf);
      const Lesson& lesson = lessons.emplace_back(
          Lesson{game, game->moveCount(), best.value, policyOf(search, *game)});
      const int column = best.verdict.isOpen() ? explore(*game, lesson, best.column) : best.column;
      wasSound.push_back(best.verdict.isOpen() &&
                         search.edgeOf(column).value > best.value - kHarmlessLoss);
      game->playMove(column);
    }
    // Temporal differences: a value borrows from what followed, unless the move was an experiment.
    for (std::size_t next = lessons.size(); next-- > 1;) {
      if (Lesson& lesson = lessons[next - 1]; wasSound[next - 1]) {
        lesson.value = std::lerp(lesson.value, 1 - lessons[next].value, kTrustInTheFuture);
      }
    }
    return lessons;
  }

 private:
  static constexpr int kLongestOpening = 8;
  static constexpr float kShareSpreadEvenly = 0.2F;
  static constexpr float kHarmlessLoss = 0.06F;
  static constexpr float kTrustInTheFuture = 0.85F;
  static constexpr double kSharpness = 4;

  int between(int low, int high) { return std::uniform_int_distribution{low, high}(random_); }

  int anyMoveNearCentre(const Game& game) {
    const int width = std::min(game.rules().columns(), 13);
    while (true) {
      const int column = (game.rules().columns() - width) / 2 + between(0, width - 1);
      if (game.board().canDrop(column)) {
        return column;
      }
    }
  }

  /// Each move in proportion to a power of its odds.
  static std::vector<float> policyOf(const estimate::Estimator& search, const Game& game) {
    std::vector<float> policy(game.rules().columns());
    float total = 0;
    int choices = 0;
    for (const estimate::Edge& edge : search.edges()) {
      if (edge.verdict.isWinFor(game.seatToMove()) && edge.verdict.moves == 1) {
        return {};
      }
      if (!edge.verdict.isLossFor(game.seatToMove())) {
        const double chance = std::clamp(estimate::Estimator::chanceOf(edge), 0.002, 0.998);
        policy[edge.column] = static_cast<float>(std::pow(chance / (1 - chance), kSharpness));
        total += policy[edge.column];
      }
      choices += edge.verdict.isLossFor(game.seatToMove()) && edge.verdict.moves == 2 ? 0 : 1;
    }
    for (float& share : policy) {
      share /= total;
    }
    return total > 0 && choices > 1 ? policy : std::vector<float>{};
  }

  int explore(const Game& game, const Lesson& lesson, int best) {
    const int roll = between(0, 99);
    if (lesson.policy.empty() || roll >= 30) {
      return best;
    }
    if (const int any = between(0, game.rules().columns() - 1);
        roll < 4 && lesson.policy[any] > 0) {
      return any;
    }
    return std::discrete_distribution{lesson.policy.begin(), lesson.policy.end()}(random_);
  }

  std::mt19937_64 random_;
  unsigned visits_;
};

}  // namespace connect4::tools
