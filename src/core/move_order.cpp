#include "connect4/core/move_order.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <list>

#include "connect4/core/errors.hpp"
#include "core/order_search.hpp"

namespace connect4 {
namespace {

/// Of steps, each of which looks at every column. A board up to 9x7 has no limit.
constexpr long long kMostSteps = 1'500'000;
constexpr long long kMostLooks = 30'000'000;

/// Returns the discs that are part of a line, once the counts are known to fit.
std::vector<Cell> checkDiscs(const Board& board) {
  std::vector<int> counts(board.rules().players());
  std::vector<Cell> inLines;
  for (int column = 0; column < board.rules().columns(); ++column) {
    for (int row = 0; row < board.height(column); ++row) {
      ++counts[seatOf(board.at(row, column).value_or(Color{}))];
      if (board.checkWin(row, column)) {
        inLines.push_back({column, row});
      }
      // Each of four directions reaches less than a line's length to either side of the last disc.
      if (std::ssize(inLines) > 8 * board.rules().connect()) {
        throw Refusal("it has more lines than one last move can make");
      }
    }
  }
  if (!std::ranges::is_sorted(counts, std::greater{}) || counts.front() - counts.back() > 1) {
    throw Refusal(
        fmt::format("players who take turns cannot have {} discs", fmt::join(counts, " and ")));
  }
  return inLines;
}

/// The columns whose top disc can have been the move that won.
std::vector<int> winningMoves(Board board, const std::vector<Cell>& inLines) {
  const auto colorAt = [&](Cell cell) { return board.at(cell.row, cell.column); };
  const Color winner = colorAt(inLines.front()).value_or(Color{});
  if (std::ranges::count(inLines, winner, colorAt) != std::ssize(inLines)) {
    throw Refusal("it has two winners, but a game ends with its first line");
  }
  if (seatOf(winner) != (board.discCount() - 1) % board.rules().players()) {
    throw Refusal("by the number of discs, the side that has a line did not make the last move");
  }
  const auto isInLine = [&](Cell cell) { return board.checkWin(cell.row, cell.column); };
  std::vector<int> columns;
  for (const auto [column, row] : inLines) {
    if (row + 1 == board.height(column)) {
      board.liftDisc(column);
      if (std::ranges::none_of(inLines, isInLine)) {
        columns.push_back(column);
      }
      board.dropDisc(column, winner);
    }
  }
  if (columns.empty()) {
    throw Refusal("no order of moves leads to this board: it was won before its last move");
  }
  return columns;
}

/// A search of the board, or of what it was before a last move in one column.
struct Attempt {
  std::optional<int> lastColumn;
  OrderSearch forwards;
  std::optional<OrderSearch> backwards;
};

Board before(Board board, std::optional<int> lastColumn) {
  if (lastColumn) {
    board.liftDisc(*lastColumn);
  }
  return board;
}

/// Gives each possible last move, and each direction, turns that grow ever longer.
std::optional<std::vector<int>> searchWith(const Board& board,
                                           const std::vector<std::optional<int>>& lastColumns) {
  using enum OrderSearch::From;
  using enum OrderSearch::State;
  const Rules& rules = board.rules();
  const bool isLimited = rules.columns() > 9 || rules.rows() > 7;
  long long stepsLeft = std::min(kMostSteps, kMostLooks / rules.columns());
  const auto advance = [&](OrderSearch& search, long long steps) {
    if (isLimited && stepsLeft <= 0) {
      throw Refusal("it takes too long to find an order of moves for this board");
    }
    steps = isLimited ? std::min(steps, stepsLeft) : steps;
    stepsLeft -= steps;
    return search.advance(steps);
  };

  std::list<Attempt> attempts;
  auto untried = lastColumns.begin();
  for (long long steps = 4 * board.discCount() + 1;; steps += steps / 2) {
    if (untried != lastColumns.end()) {
      attempts.push_back({*untried, {before(board, *untried), FIRST_MOVE}});
      ++untried;
    } else if (attempts.empty()) {
      return std::nullopt;
    }
    for (auto attempt = attempts.begin(); attempt != attempts.end();) {
      OrderSearch* search = &attempt->forwards;
      OrderSearch::State state = advance(*search, steps);
      if (state == SEARCHING) {
        std::optional<OrderSearch>& other = attempt->backwards;
        search = other ? &*other : &other.emplace(before(board, attempt->lastColumn), LAST_MOVE);
        state = advance(*search, steps);
      }
      if (state == FOUND) {
        std::vector<int> moves = search->moves();
        if (const std::optional<int> last = attempt->lastColumn) {
          moves.push_back(*last);
        }
        return moves;
      }
      attempt = state == IMPOSSIBLE ? attempts.erase(attempt) : std::next(attempt);
    }
  }
}

}  // namespace

std::vector<int> findMoveOrder(const Board& board, std::optional<int> lastColumn) {
  std::vector<std::optional<int>> lastColumns{std::nullopt};
  if (const std::vector<Cell> inLines = checkDiscs(board); !inLines.empty()) {
    const std::vector<int> columns = winningMoves(board, inLines);
    lastColumns.assign(columns.begin(), columns.end());
  } else if (lastColumn && board.at(board.height(*lastColumn) - 1, *lastColumn) ==
                               colorOf((board.discCount() - 1) % board.rules().players())) {
    lastColumns.insert(lastColumns.begin(), lastColumn);
  }
  if (std::optional<std::vector<int>> moves = searchWith(board, lastColumns)) {
    return std::move(*moves);
  }
  throw Refusal("no order of moves leads to this board, with the players taking turns");
}

}  // namespace connect4
