#include "engine/tactics.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "engine/open_lines.hpp"

namespace connect4 {
namespace {

// Both bind only with many players on a huge board, where nobody can force anything.
constexpr int kMostCells = 20'000;
constexpr long long kMostLineVisits = 100'000'000;
constexpr long long kLineVisitsBetweenChecks = 4096;

struct OutOfTime {};

/// A full-width search that is quick on any width.
///
/// Only a line that can still be completed in the moves that are left is alive. A move in a column
/// without a gap of a living line changes nothing but whose turn it is. So all such moves are one
/// move, a pass, and trying it once tries them all.
class Prover {
 public:
  Prover(const Game& game, int moves, Deadline deadline)
      : rules_(game.rules()),
        mover_(game.seatToMove()),
        emptyCount_(rules_.cells() - game.moveCount()),
        lines_(findOpenLines(game.board(), moves)),
        columns_(rules_.columns()),
        deadline_(std::move(deadline)) {
    for (int column = 0; column < rules_.columns(); ++column) {
      columns_[column].base = game.board().height(column);
    }
  }

  /// Marks each column without a tactic after which the maker of move `moves` can win by then.
  void mark(int moves, std::vector<int>& lengths) {
    attacker_ = (mover_ + moves - 1) % rules_.players();
    const Survey survey = surveyOf(lines_, moves);
    if (!survey.attackerHasLine) {
      return;
    }
    const auto wins = [&](int column) {
      return moves == 1 ? column != kPass : isWonAfter(column, survey.alive, moves);
    };
    std::vector<bool> isPass(lengths.size(), true);
    for (const int column : survey.columns) {
      isPass[column] = false;
      if (lengths[column] == 0 && wins(column)) {
        lengths[column] = moves;
      }
    }
    if (survey.canPass && wins(kPass)) {
      for (int column = 0; column < rules_.columns(); ++column) {
        if (isPass[column] && roomIn(column) > 0 && lengths[column] == 0) {
          lengths[column] = moves;
        }
      }
    }
  }

 private:
  static constexpr int kPass = -1;

  struct Column {
    int base = 0;
    /// The seats of the discs that the search has dropped.
    std::vector<int> dropped;
    int urgency = 0;
  };

  /// What is left to do of a line.
  struct Progress {
    int owner;
    int gapCount = 0;
    /// Of any players, to fill the gaps and the cells below them.
    int discsNeeded = 0;
    Cell lastGap{};
  };

  struct Survey {
    std::span<OpenLine> alive;
    /// Those with a gap, the most urgent first.
    std::vector<int> columns;
    bool canPass = false;
    bool attackerHasLine = false;
    bool moverWins = false;
    std::optional<int> threatOfNext;
  };

  int heightOf(int column) const {
    return columns_[column].base + static_cast<int>(columns_[column].dropped.size());
  }
  int roomIn(int column) const { return rules_.rows() - heightOf(column); }
  int waitOf(int seat) const { return seat - mover_ + (seat < mover_ ? rules_.players() : 0); }

  /// Empty if the line is blocked.
  std::optional<Progress> progressOf(const OpenLine& line) const {
    Progress progress{line.owner};
    for (const Cell gap : line.gaps()) {
      if (const int depth = gap.row - heightOf(gap.column); depth >= 0) {
        const bool isVertical = progress.gapCount++ > 0 && progress.lastGap.column == gap.column;
        progress.discsNeeded += isVertical ? 1 : depth + 1;
        progress.lastGap = gap;
        continue;
      }
      const int seat = columns_[gap.column].dropped[gap.row - columns_[gap.column].base];
      if (progress.owner != OpenLine::kAnyone && progress.owner != seat) {
        return std::nullopt;
      }
      progress.owner = seat;
    }
    return progress;
  }

  bool canComplete(int seat, const Progress& line, int moves) const {
    return (line.owner == seat || line.owner == OpenLine::kAnyone) && line.discsNeeded <= moves &&
           waitOf(seat) + movesUpTo(line.gapCount, rules_) <= moves;
  }

  /// Whether the line is alive. If so, adds it to the survey.
  bool take(const OpenLine& line, int moves, Survey& survey) {
    const std::optional<Progress> progress = progressOf(line);
    if (!progress) {
      return false;
    }
    const int owner = progress->owner == OpenLine::kAnyone ? mover_ : progress->owner;
    if (!canComplete(owner, *progress, moves)) {
      return false;
    }
    survey.attackerHasLine |= canComplete(attacker_, *progress, moves);
    if (progress->discsNeeded == 1) {
      survey.moverWins |= owner == mover_;
      if (waitOf(owner) == 1) {
        survey.threatOfNext = progress->lastGap.column;
      }
    }
    const int weight = (owner == attacker_ ? 1024 : 256) >> (3 * progress->gapCount - 3);
    for (const Cell gap : line.gaps()) {
      if (const int depth = gap.row - heightOf(gap.column); depth >= 0) {
        int& urgency = columns_[gap.column].urgency;
        if (urgency == 0) {
          survey.columns.push_back(gap.column);
        }
        urgency += depth == 0 ? weight : 1;
      }
    }
    return true;
  }

  /// Moves the living lines to the front of `lines`.
  Survey surveyOf(std::span<OpenLine> lines, int moves) {
    countVisits(std::ssize(lines));
    Survey survey;
    std::size_t count = 0;
    for (OpenLine& line : lines) {
      if (take(line, moves, survey)) {
        std::swap(lines[count++], line);
      }
    }
    survey.alive = lines.first(count);
    std::ranges::sort(survey.columns, {},
                      [&](int column) { return std::pair{-columns_[column].urgency, column}; });
    int spareCells = emptyCount_;
    for (const int column : survey.columns) {
      spareCells -= roomIn(column);
      columns_[column].urgency = 0;
    }
    survey.canPass = spareCells > 0;
    return survey;
  }

  /// Whether the attacker, who makes the last of `moves`, can force a win by then.
  bool isWon(std::span<OpenLine> lines, int moves) {
    const Survey survey = surveyOf(lines, moves);
    const bool isAttackersTurn = mover_ == attacker_;
    if (survey.moverWins || !survey.attackerHasLine) {
      return survey.moverWins && isAttackersTurn;
    }
    // A defender need not block a fellow defender, whose win stops the attacker too.
    if (survey.threatOfNext && waitOf(attacker_) <= 1) {
      return isWonAfter(*survey.threatOfNext, survey.alive, moves);
    }
    for (const int column : survey.columns) {
      if (isWonAfter(column, survey.alive, moves) == isAttackersTurn) {
        return isAttackersTurn;
      }
    }
    return survey.canPass ? isWonAfter(kPass, survey.alive, moves) : !isAttackersTurn;
  }

  bool isWonAfter(int column, std::span<OpenLine> lines, int moves) {
    const int mover = std::exchange(mover_, (mover_ + 1) % rules_.players());
    --emptyCount_;
    if (column != kPass) {
      columns_[column].dropped.push_back(mover);
    }
    const bool wins = isWon(lines, moves - 1);
    if (column != kPass) {
      columns_[column].dropped.pop_back();
    }
    ++emptyCount_;
    mover_ = mover;
    return wins;
  }

  void countVisits(long long lines) {
    lineVisits_ += lines + 1;
    if (lineVisits_ > nextCheck_) {
      nextCheck_ = lineVisits_ + kLineVisitsBetweenChecks;
      if (lineVisits_ > kMostLineVisits || deadline_.hasPassed()) {
        throw OutOfTime{};
      }
    }
  }

  Rules rules_;
  int mover_;
  int attacker_ = 0;
  int emptyCount_;
  std::vector<OpenLine> lines_;
  std::vector<Column> columns_;
  Deadline deadline_;
  long long lineVisits_ = 0;
  long long nextCheck_ = kLineVisitsBetweenChecks;
};

}  // namespace

Tactics findTactics(const Game& game, const TacticSearch& search) {
  const Rules& rules = game.rules();
  const int depth = rules.cells() <= kMostCells ? search.moves : kMostCells / rules.columns();
  const int most = std::min({search.moves, depth, rules.cells() - game.moveCount()});
  Tactics tactics{std::vector<int>(rules.columns())};
  const auto isDone = [&] {
    return search.stopsAtWin && std::ranges::any_of(tactics.lengths, [&](int length) {
             return length % rules.players() == 1;
           });
  };
  const auto mark = [&](int first, int last, const Deadline& deadline) {
    if (first <= last && !isDone() && !deadline.hasPassed()) {
      Prover prover{game, last, deadline};
      for (int moves = first; moves <= last && !isDone(); ++moves) {
        prover.mark(moves, tactics.lengths);
        tactics.searched = moves;
      }
    }
  };
  try {
    mark(1, std::min(2, most), {});
    mark(3, most, search.deadline);
  } catch (const OutOfTime&) {
    return tactics;  // What is marked is proven.
  }
  return tactics;
}

}  // namespace connect4
