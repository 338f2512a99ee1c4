#include "engine/questions.hpp"

#include "engine/exact/solver.hpp"

namespace connect4 {
namespace {

/// The score of a finished game, for the player who made its last move.
int finalScore(const Game& game, bool onlySign) {
  if (game.state() == GameState::DRAW) {
    return 0;
  }
  return onlySign ? 1 : (game.rules().cells() + 2 - game.moveCount()) / 2;
}

/// Turns each column of each game into a position to solve, and the scores back into answers.
class Worksheet {
 public:
  Worksheet(std::span<const Game> games, Engine::Question question) : answers_(games.size()) {
    for (std::size_t index = 0; index < games.size(); ++index) {
      const Game& game = games[index];
      answers_[index].resize(game.rules().columns());
      for (int column = 0; column < game.rules().columns(); ++column) {
        if (!game.board().canDrop(column)) {
          continue;
        }
        Game next = game;
        next.playMove(column);
        if (next.isOver()) {
          answers_[index][column] = finalScore(next, question.onlySign);
        } else {
          positions_.push_back(std::move(next));
          askedBy_.push_back(index);
        }
      }
    }
  }

  std::span<const Game> positions() const { return positions_; }

  void fillIn(std::size_t position, int score) {
    answers_[askedBy_[position]][positions_[position].moves().back()] = -score;
    solved_ = position + 1;
  }

  void reportFinished(const Engine::Report& report) {
    const std::size_t finished = solved_ < askedBy_.size() ? askedBy_[solved_] : answers_.size();
    for (; reported_ < finished; ++reported_) {
      report(reported_, answers_[reported_]);
    }
  }

 private:
  std::vector<Engine::Scores> answers_;
  std::vector<Game> positions_;
  std::vector<std::size_t> askedBy_;
  std::size_t solved_ = 0;
  std::size_t reported_ = 0;
};

void runSolver(exact::Solver& solver, std::span<const Game> positions, bool onlySign,
               SearchMonitor& monitor, const std::function<void(std::size_t, int)>& onScore) {
  const auto tick = [&] {
    monitor.onTick();
    return false;
  };
  const auto tellBounds = [&](std::size_t /*index*/, exact::Bounds bounds) {
    if (positions.size() == 1) {
      monitor.onBounds(bounds.low, bounds.high);
    }
  };
  solver.solve(positions, onlySign ? exact::Precision::SIGN : exact::Precision::EXACT,
               {.shouldStop = tick, .onBounds = tellBounds, .onScore = onScore});
}

}  // namespace

void answer(exact::Solver& solver, std::span<const Game> games, Engine::Question question,
            SearchMonitor& monitor, const Engine::Report& report) {
  if (!question.everyColumn) {
    runSolver(solver, games, question.onlySign, monitor,
              [&](std::size_t index, int score) { report(index, {score}); });
    return;
  }
  Worksheet sheet{games, question};
  sheet.reportFinished(report);
  runSolver(solver, sheet.positions(), question.onlySign, monitor,
            [&](std::size_t position, int score) {
              sheet.fillIn(position, score);
              sheet.reportFinished(report);
            });
}

}  // namespace connect4
