#include "connect4/core/move_order.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <string>
#include <unordered_set>

#include "connect4/core/errors.hpp"

namespace connect4 {
namespace {

/// The most columns that a search looks at, over all its steps.
constexpr long long kMaxEffort = 10'000'000;

/// Depth first, over how many discs of each column have been played. It tries first the column that
/// needs the most turns to finish, as a scheduler does with the critical path.
class OrderSearch {
 public:
  explicit OrderSearch(const Board& board)
      : board_(board), turnsNeeded_(board.rules().columns()), played_(board.rules().columns(), 0) {
    const int seats = board.rules().players();
    std::vector<int> counts(seats);
    for (int column = 0; column < board.rules().columns(); ++column) {
      std::vector<int>& turns = turnsNeeded_[column];
      turns.assign(board.height(column), 1);
      for (int row = board.height(column) - 1; row >= 0; --row) {
        ++counts[seatAt(row, column)];
        if (row + 1 < board.height(column)) {
          const int seatsBetween =
              (seatAt(row + 1, column) - seatAt(row, column) + seats - 1) % seats;
          turns[row] += seatsBetween + turns[row + 1];
        }
      }
      discs_ += board.height(column);
    }
    if (!std::ranges::is_sorted(counts, std::greater{}) || counts.front() - counts.back() > 1) {
      throw Refusal(
          fmt::format("players who take turns cannot have {} discs", fmt::join(counts, " and ")));
    }
  }

  std::vector<int> run() && {
    while (std::ssize(moves_) < discs_) {
      if (const std::optional<int> column = nextToTry()) {
        moves_.push_back(*column);
        ++played_[*column];
      } else if (moves_.empty()) {
        throw Refusal("no order of moves leads to this board");
      } else {
        deadEnds_.insert(played_);
        --played_[moves_.back()];
        moves_.pop_back();
      }
    }
    return std::move(moves_);
  }

 private:
  int seatAt(int row, int column) const { return seatOf(board_.at(row, column).value_or(Color{})); }

  std::optional<int> nextToTry() {
    const int columns = board_.rules().columns();
    const int mover = static_cast<int>(moves_.size()) % board_.rules().players();
    std::optional<int> best;
    int mostTurns = 0;
    for (int column = 0; column < columns; ++column) {
      const int row = played_[column];
      const int turns = row < board_.height(column) ? turnsNeeded_[column][row] : 0;
      if (turns > discs_ - std::ssize(moves_)) {
        return std::nullopt;
      }
      if (turns > mostTurns && seatAt(row, column) == mover && !leadsToDeadEnd(column)) {
        best = column;
        mostTurns = turns;
      }
    }
    if (effort_ += columns; effort_ > kMaxEffort) {
      throw Refusal("it takes too long to find an order of moves for this board");
    }
    return best;
  }

  bool leadsToDeadEnd(int column) {
    if (deadEnds_.empty()) {
      return false;
    }
    ++played_[column];
    const bool isDeadEnd = deadEnds_.contains(played_);
    --played_[column];
    return isDeadEnd;
  }

  const Board& board_;
  /// By column and row: the fewest turns in which that disc and all above it can be played.
  std::vector<std::vector<int>> turnsNeeded_;
  std::u16string played_;  // A count for each column, in a type that has a hash.
  std::unordered_set<std::u16string> deadEnds_;
  std::vector<int> moves_;
  int discs_ = 0;
  long long effort_ = 0;
};

}  // namespace

std::vector<int> findMoveOrder(const Board& board) { return OrderSearch{board}.run(); }

}  // namespace connect4
