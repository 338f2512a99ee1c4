#include "coach/puzzle.hpp"

#include <array>

#include "coach/threats.hpp"

namespace connect4::coach {
namespace {

/// A win that is up to so many moves too long is played on until it is short enough.
constexpr int kMostPlayedOn = 4;
/// With fewer moves to choose from, a puzzle is a guess.
constexpr int kFewestChoices = 3;
/// And one more for each move of the win: a deep search from an emptier board takes too long.
constexpr int kFewestDiscs = 4;
/// So that one hard position does not take all the time.
constexpr double kShareOfOneSearch = 0.05;

/// Each move is by one of these, so that games have both plans and slips.
constexpr std::array kLevels{Level::HARD, Level::MEDIUM, Level::MEDIUM, Level::MEDIUM, Level::EASY};

int openColumnsOf(const Game& game) {
  int count = 0;
  for (int column = 0; column < game.rules().columns(); ++column) {
    count += game.board().canDrop(column) ? 1 : 0;
  }
  return count;
}

}  // namespace

std::vector<int> movesOnCourse(Engine& engine, const Game& game, int lastMove,
                               const Limits& limits) {
  const int size = scoreOfWinOn(lastMove, game.rules().cells());
  const int score = (lastMove - game.moveCount()) % 2 == 1 ? size : -size;
  const Engine::Scores scores =
      engine.solve({&game, 1}, {true, {score - 1, score}}, limits).front();
  std::vector<int> columns;
  for (int column = 0; isExact(scores) && column < game.rules().columns(); ++column) {
    if (scores[column] == Bounds::exactly(score)) {
      columns.push_back(column);
    }
  }
  return columns;
}

std::vector<int> solutionOf(Engine& engine, const Puzzle& puzzle, const Limits& limits) {
  std::vector<int> line;
  for (Game game = puzzle.game; !game.isOver(); game.playMove(line.back())) {
    const std::vector<int> columns = movesOnCourse(engine, game, lastMoveOf(puzzle), limits);
    if (columns.empty()) {
      break;
    }
    line.push_back(plainestOf(columns, game));
  }
  return line;
}

std::vector<Puzzle> missedWins(const Review& review) {
  std::vector<Puzzle> puzzles;
  for (int index = review.first(); index < review.game().moveCount(); ++index) {
    const Outcome& before = review.move(index).before;
    const int winsIn = (before.lastMove - index + 1) / 2;
    const Mark mark = review.mark(index);
    if (before.kind == Outcome::Kind::WIN && before.isExact && winsIn <= kDeepestPuzzle &&
        mark != Mark::NONE && mark != Mark::DOUBTFUL) {
      puzzles.push_back({review.before(index), winsIn});
    }
  }
  return puzzles;
}

std::optional<Puzzle> PuzzleMaker::make(Engine& engine, int winsIn, const Limits& limits) {
  const Deadline deadline{limits};
  while (2 * winsIn - 1 <= rules_.cells() && !deadline.hasPassed()) {
    std::optional<Game> game = searchOneGame(engine, winsIn, deadline);
    if (game && isNew(game->board())) {
      return Puzzle{std::move(*game), winsIn};
    }
  }
  return std::nullopt;
}

/// Plays a game, and looks back through it from the end, where searches are quickest.
std::optional<Game> PuzzleMaker::searchOneGame(Engine& engine, int winsIn,
                                               const Deadline& deadline) {
  Game game{rules_};
  const int longest = rules_.cells() - 2 * winsIn + 1;
  const int shortest = std::min(kFewestDiscs + winsIn, longest / 2);
  const auto length = static_cast<int>(shortest + random_() % (longest - shortest + 1));
  while (!game.isOver() && game.moveCount() < length && !deadline.hasPassed()) {
    const Level level = kLevels.at(random_() % kLevels.size());
    game.playMove(engine.chooseMove(game, level, random_, deadline.limitsOfPart(1)).column);
  }
  for (bool goesOn = true; goesOn && game.moveCount() >= shortest && !deadline.hasPassed();
       goesOn = game.undo()) {
    if (!game.isOver() && game.seatToMove() == 0) {
      if (auto found = shortened(engine, game, winsIn, deadline.limitsOfPart(kShareOfOneSearch))) {
        return found;
      }
    }
  }
  return std::nullopt;
}

/// The puzzle that best play leads to, if the mover has a win of about the right length.
std::optional<Game> PuzzleMaker::shortened(Engine& engine, Game game, int winsIn,
                                           const Limits& limits) {
  const int wanted = scoreOfWinOn(game.moveCount() + 2 * winsIn - 1, rules_.cells());
  const Precision window{std::max(wanted - kMostPlayedOn - 1, 0), wanted + 1};
  const Bounds score = engine.solve({&game, 1}, {false, window}, limits)[0][0].value_or(Bounds{});
  if (!score.isExact() || score.low == window.low || score.low == window.high) {
    return std::nullopt;
  }
  const int lastMove = game.moveCount() + 2 * (winsIn + wanted - score.low) - 1;
  while (true) {
    const std::vector<int> best = movesOnCourse(engine, game, lastMove, limits);
    if (best.empty() || lastMove - game.moveCount() < 2 * winsIn) {
      // A forced block is found without seeing any win.
      const bool isFair = openColumnsOf(game) >= std::min(kFewestChoices, rules_.columns()) &&
                          (winsIn == 1 || openThreats(game.board(), nextMoverOf(game)).empty());
      return best.size() == 1 && isFair ? std::optional{std::move(game)} : std::nullopt;
    }
    game.playMove(best[random_() % best.size()]);
  }
}

bool PuzzleMaker::isNew(const Board& board) {
  std::array<std::string, 2> images;
  for (int column = 0; column < rules_.columns(); ++column) {
    std::string discs = "|";
    for (int row = 0; row < board.height(column); ++row) {
      discs += board.at(row, column) == Color::RED ? 'R' : 'Y';
    }
    images = {images[0] + discs, discs + images[1]};
  }
  return seen_.insert(std::ranges::min(images)).second;
}

}  // namespace connect4::coach
