#include <gtest/gtest.h>

#include <fstream>
#include <map>
#include <sstream>

#include "coach/explanation.hpp"
#include "connect4/core/position_reader.hpp"
#include "support/games.hpp"

namespace connect4::coach {
namespace {

using Kind = Reason::Kind;

const Limits kNoLimit{.time = std::nullopt};

Game after(Game game, int column) {
  game.playMove(column);
  return game;
}

std::vector<int> columnsWhere(const Game& game, const auto& holds) {
  std::vector<int> columns;
  for (int column = 0; column < game.rules().columns(); ++column) {
    if (!game.isOver() && game.board().canDrop(column) && holds(after(game, column))) {
      columns.push_back(column);
    }
  }
  return columns;
}

std::vector<int> winsOf(const Game& game) {
  return columnsWhere(game, [](const Game& next) { return next.state().winner().has_value(); });
}

std::vector<int> escapesOf(const Game& game) {
  return columnsWhere(game, [](const Game& next) { return next.isOver() || winsOf(next).empty(); });
}

/// Fills the column up to the cell with discs that are nobody's, and drops one there.
bool completesLine(Board board, Cell cell, Color color) {
  while (board.height(cell.column) < cell.row) {
    board.dropDisc(cell.column, Color::GREEN);
  }
  return board.dropDisc(cell.column, color) == cell && board.checkWin(cell.row, cell.column);
}

/// Whether what the reason claims comes true on the board, by the rules alone.
bool playsOut(const Game& start, const Explanation& move) {
  const Reason& reason = move.reason;
  const Cell landing{move.column(), start.board().height(move.column())};
  Game game = start;
  for (const int column : std::span{move.line}.first(reason.moves)) {
    const bool isReply =
        game.moveCount() > start.moveCount() && game.currentPlayer().color != reason.owner;
    if (reason.isForcedRun && isReply && escapesOf(game) != std::vector{column}) {
      return false;
    }
    game.playMove(column);
  }
  const auto isThreat = [&](Cell cell) { return completesLine(game.board(), cell, reason.owner); };
  const auto areThreats = [&] { return std::ranges::all_of(reason.cells, isThreat); };
  const bool blocks =
      completesLine(start.board(), landing, start.playerOfMove(start.moveCount() + 1).color);
  const Game end = replay(start, move.line);
  const bool ownerWins = end.state() == GameState::wonBy(reason.owner);
  if (reason.startsWithBlock && !blocks) {
    return false;
  }
  switch (reason.kind) {
    case Kind::WINS_NOW:
      return ownerWins && move.line.size() == 1 && reason.cells == end.winningCells();
    case Kind::BLOCKS:
      return blocks && std::ranges::binary_search(reason.cells, landing);
    case Kind::IGNORES_THREAT:
      return ownerWins && move.line.size() == 2 && move.line[1] != move.column();
    case Kind::LETS_WIN_ON_TOP:
      return ownerWins && move.line == std::vector(2, move.column());
    case Kind::TWO_THREATS:
      return ownerWins && areThreats() && reason.cells.size() > 1 && escapesOf(game).empty() &&
             std::ranges::all_of(reason.cells, [&](Cell cell) {
               return cell.row == game.board().height(cell.column);
             });
    case Kind::STACKED_THREATS:
      return ownerWins && areThreats() && std::ranges::count(reason.cells, end.lastMove()) == 1 &&
             reason.cells.front() == Cell{reason.cells.back().column, reason.cells.back().row - 1};
    case Kind::ZUGZWANG:
      return ownerWins && areThreats() && escapesOf(game).empty() &&
             end.lastMove() == reason.cells.front() &&
             game.board().height(reason.cells.front().column) == reason.cells.front().row - 1;
    case Kind::NONE:
      break;
  }
  return true;
}

#ifdef CONNECT4_SANITIZED
constexpr int kPositions = 600;
#else
constexpr int kPositions = 4000;
#endif

TEST(Reasons, ComeTrueWhenTheyArePlayedOut) {
  std::mt19937_64 random{7};
  std::map<std::pair<Kind, bool>, int> counts;
  for (const Rules& rules : {Rules{}, Rules{{5, 5, 4}}, Rules{{4, 6, 3}}, Rules{{5, 6, 4}}}) {
    Engine engine{{.threads = 1}};
    Game game{rules};
    for (int checked = 0; checked < kPositions / 4;) {
      const Level level = random() % 4 == 0 ? Level::RANDOM : Level::EASY;
      const int column = engine.chooseMove(game, level, random).column;
      if (rules.cells() - game.moveCount() <= 24) {
        const Explanation move = explain(engine, game, column, kNoLimit);
        const Game end = replay(game, move.line);
        ASSERT_TRUE(end.isOver());
        ASSERT_EQ(end.state().winner() ? end.moveCount() : 0, move.outcome.lastMove);
        ASSERT_TRUE(playsOut(game, move)) << formatMoveList(game) << " then " << column + 1;
        ++counts[{move.reason.kind, move.reason.isForcedRun}];
        ++checked;
      }
      game = after(game, column).isOver() ? Game{rules} : after(game, column);
    }
  }
  EXPECT_EQ(counts.size(), 10) << "each kind, and forced runs to both kinds of threat";
}

// Each example of the primer is a board, and then a line such as:
//     Red plays 3, and wins in 2: two threats.
TEST(Primer, SaysWhatTheSolverAndTheCoachDo) {
  const std::map<std::string, std::pair<Kind, bool>> kinds{
      {"two threats.", {Kind::TWO_THREATS, false}},
      {"stacked threats.", {Kind::STACKED_THREATS, false}},
      {"a forced run.", {Kind::TWO_THREATS, true}},
      {"zugzwang.", {Kind::ZUGZWANG, false}}};
  std::ifstream primer{PRIMER};
  Engine engine;
  std::string board;
  int examples = 0;
  for (std::string line; std::getline(primer, line);) {
    board.erase(line == "```" ? 0 : board.size());
    board.append(line == "```" ? "" : line) += '\n';
    std::istringstream words{line};
    std::string side;
    std::string verb;
    std::string filler;
    int column = 0;
    int winsIn = 0;
    if (!(words >> side >> verb >> column >> filler >> filler >> filler >> filler >> winsIn) ||
        verb != "plays") {
      continue;
    }
    const Game game = readPosition(board).game;
    const Explanation move = explain(engine, game, column - 1, kNoLimit);
    EXPECT_EQ(side, nameOf(game.currentPlayer().color)) << line;
    EXPECT_EQ(move.outcome.lastMove, game.moveCount() + 2 * winsIn - 1) << line;
    EXPECT_EQ(std::pair(move.reason.kind, move.reason.isForcedRun),
              kinds.at(line.substr(line.find(": ") + 2)))
        << line;
    ++examples;
  }
  EXPECT_EQ(examples, 5);
}

}  // namespace
}  // namespace connect4::coach
