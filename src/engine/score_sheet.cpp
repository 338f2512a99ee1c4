#include "engine/score_sheet.hpp"

namespace connect4 {
namespace {

int emptyCountOf(const Game& game) { return game.rules().cells() - game.moveCount(); }

Bounds possibleScores(const Game& game) {
  return {-winScore(emptyCountOf(game) - 1), winScore(emptyCountOf(game))};
}

}  // namespace

ScoreSheet::ScoreSheet(std::span<const Game> games, const Engine::Query& query,
                       const Engine::OnProgress& onProgress)
    : games_(games),
      query_(query),
      onProgress_(onProgress),
      scores_(games.size()),
      unfinished_(games.size(), query.everyColumn ? 0 : 1) {
  for (std::size_t index = 0; index < games.size(); ++index) {
    games[index].checkInProgress();
    if (games[index].rules() != games.front().rules()) {
      throw Refusal("games that are solved together must have the same rules");
    }
    Engine::checkSolvable(games[index].rules());
    if (query.everyColumn) {
      expand(index);
    } else {
      scores_[index] = {possibleScores(games[index]).at(query.precision)};
    }
  }
}

/// Fills in the columns that end the game, and keeps the positions that the others lead to.
void ScoreSheet::expand(std::size_t index) {
  const Game& game = games_[index];
  scores_[index].resize(game.rules().columns());
  for (int column = 0; column < game.rules().columns(); ++column) {
    if (game.board().canDrop(column)) {
      Game child = game;
      const bool wins = child.playMove(column).winner().has_value();
      const Bounds known = child.isOver() ? Bounds::exactly(wins ? winScore(emptyCountOf(game)) : 0)
                                          : possibleScores(child).forOpponent();
      scores_[index][column] = known.at(query_.precision);
      if (!child.isOver()) {
        children_.push_back(std::move(child));
        parents_.push_back(index);
        ++unfinished_[index];
      }
    }
  }
  report(index, 0);
}

void ScoreSheet::narrow(std::size_t position, Bounds bounds) {
  Engine::Scores& scores = scores_[gameOf(position)];
  if (query_.everyColumn) {
    scores[children_[position].moves().back()] = bounds.forOpponent();
  } else {
    scores.front() = bounds;
  }
  report(gameOf(position), bounds.isExact() ? 1 : 0);
}

// The solver begins its positions in order.
Deadline ScoreSheet::deadlineOf(std::size_t position) {
  if (latest_.first != gameOf(position)) {
    latest_ = {gameOf(position), Deadline{{query_.timeEach}}};
  }
  return latest_.second;
}

void ScoreSheet::report(std::size_t index, int finished) {
  unfinished_[index] -= finished;
  if (onProgress_) {
    onProgress_(index, scores_[index], unfinished_[index] == 0);
  }
}

}  // namespace connect4
