#include "engine/levels.hpp"

#include <algorithm>

#include "engine/estimate/estimator.hpp"
#include "engine/tactics.hpp"

namespace connect4 {
namespace {

/// Tuned by matches, so that each level takes about as much from the one below.
struct Skill {
  /// It takes a win in so many moves, and avoids a loss in two.
  int winsIn;
  /// For each move that it considers.
  unsigned visits;
  /// The most by which it may overrate a chance.
  double noise;
  /// How often, in percent, it plays any move that is tactically sound.
  unsigned lapses;
};

constexpr Skill kMedium{.winsIn = 2, .visits = 1, .noise = 1, .lapses = 33};
constexpr Skill kHard{.winsIn = 3, .visits = 4, .noise = 0.2, .lapses = 0};

constexpr std::size_t kMostConsidered = 12;
/// A playout says far less than the network does.
constexpr unsigned kPlayoutsPerVisit = 12;
constexpr std::size_t kTableBytes = std::size_t{256} << 10;

/// The fastest wins, or else all that do not lose, or else the slowest losses.
std::vector<int> soundColumns(const Game& game, const Skill& skill, const Deadline& deadline) {
  const Rules& rules = game.rules();
  const int moves = std::max(movesUpTo(skill.winsIn, rules), 2 * rules.players());
  const Tactics tactics = findTactics(game, {.moves = moves, .deadline = deadline});
  Analysis analysis;
  for (int column = 0; column < rules.columns(); ++column) {
    std::optional<Outcome>& outcome = analysis.columns.emplace_back();
    if (const int length = tactics.lengths[column]; length > 0) {
      outcome = Outcome::decidedBy(game.moveCount() + length, game, true);
    } else if (game.board().canDrop(column)) {
      outcome = {.chance = 0.5};
    }
  }
  return analysis.bestColumns();
}

int anyColumn(const Game& game, std::mt19937_64& random) {
  while (true) {
    if (const auto column = static_cast<int>(random() % game.rules().columns());
        game.board().canDrop(column)) {
      return column;
    }
  }
}

int winOrBlockOrGuess(const Game& game, std::mt19937_64& random) {
  const estimate::Position position{game};
  for (const int seat : {position.mover(), position.nextMover()}) {
    if (const std::optional<int> column = position.winningColumn(seat)) {
      return *column;
    }
  }
  return anyColumn(game, random);
}

}  // namespace

int playAtLevel(const Game& game, Level level, Workspace& workspace, std::mt19937_64& random,
                const Deadline& deadline) {
  if (level == Level::RANDOM || level == Level::EASY) {
    return level == Level::EASY ? winOrBlockOrGuess(game, random) : anyColumn(game, random);
  }
  const Skill& skill = level == Level::HARD ? kHard : kMedium;
  const std::vector<int> sound = soundColumns(game, skill, deadline);
  if (sound.size() == 1 || random() % 100 < skill.lapses) {
    return anyOf(sound, random);
  }

  const estimate::Model* const model = workspace.model();
  estimate::NodeTable table{kTableBytes};
  estimate::Estimator estimator{game, table, model, 1};
  std::vector<int> considered;
  for (const estimate::Edge& edge : estimator.edges()) {
    if (considered.size() < kMostConsidered && std::ranges::binary_search(sound, edge.column)) {
      considered.push_back(edge.column);
    }
  }
  std::pair best{-1.0, 0};
  for (const int column : considered) {
    const unsigned visits = skill.visits * (model != nullptr ? 1 : kPlayoutsPerVisit);
    const double error = skill.noise * static_cast<double>(random() % 1024) / 1024;
    best = std::max(best, {estimator.valueOf(column, visits, deadline) + error, column});
  }
  return best.second;
}

}  // namespace connect4
