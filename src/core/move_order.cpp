#include "connect4/core/move_order.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <climits>
#include <functional>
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
      if (std::ssize(inLines) > 8LL * board.rules().connect()) {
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

/// Searches from both ends for the moves before a last one or, without one, for all.
class Attempt {
 public:
  using State = OrderSearch::State;

  Attempt(const Board& board, std::optional<int> lastColumn)
      : board_(board),
        lastColumn_(lastColumn),
        forwards_(searchFrom(OrderSearch::From::FIRST_MOVE)) {}

  /// Takes up to so many steps from each end.
  State advance(long long steps) {
    state_ = forwards_.advance(steps);
    if (state_ != State::SEARCHING) {
      backwards_.reset();
      return state_;
    }
    OrderSearch& search =
        backwards_ ? *backwards_ : backwards_.emplace(searchFrom(OrderSearch::From::LAST_MOVE));
    return state_ = search.advance(steps);
  }

  bool hasFailed() const { return state_ == State::IMPOSSIBLE; }
  /// Once they are found.
  std::vector<int> moves() const {
    std::vector<int> moves = (backwards_ ? *backwards_ : forwards_).moves();
    if (lastColumn_) {
      moves.push_back(*lastColumn_);
    }
    return moves;
  }

 private:
  OrderSearch searchFrom(OrderSearch::From end) const {
    if (!lastColumn_) {
      return {board_, end};
    }
    Board before = board_;
    before.liftDisc(*lastColumn_);
    return {before, end};
  }

  const Board& board_;
  std::optional<int> lastColumn_;
  OrderSearch forwards_;
  std::optional<OrderSearch> backwards_;
  State state_ = State::SEARCHING;
};

/// Gives each possible last move turns that grow ever longer. The first has a head start.
std::optional<std::vector<int>> searchWith(const Board& board,
                                           const std::vector<std::optional<int>>& lastColumns) {
  const Rules& rules = board.rules();
  const bool isLimited = rules.columns() > 9 || rules.rows() > 7;
  long long stepsLeft = isLimited ? std::min(kMostSteps, kMostLooks / rules.columns()) : LLONG_MAX;
  std::list<Attempt> attempts;
  auto untried = lastColumns.begin();
  for (long long turn = 4LL * board.discCount() + 1;
       !attempts.empty() || untried != lastColumns.end(); turn += turn / 2 + 1) {
    if (untried != lastColumns.end()) {
      attempts.emplace_back(board, *untried++);
    }
    for (Attempt& attempt : attempts) {
      const long long steps = std::min(turn, stepsLeft / 2);
      if (steps == 0) {
        throw Refusal("it takes too long to find an order of moves for this board");
      }
      stepsLeft -= 2 * steps;
      if (attempt.advance(steps) == Attempt::State::FOUND) {
        return attempt.moves();
      }
    }
    attempts.remove_if(std::mem_fn(&Attempt::hasFailed));
  }
  return std::nullopt;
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
