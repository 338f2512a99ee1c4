#include "engine/look_ahead.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "engine/prospects.hpp"

namespace connect4 {
namespace {

// A win on move `n` is worth `kWin - n`, far above any sum of prospects.
constexpr int kWin = 1'000'000'000;
constexpr int kDecided = kWin / 2;
constexpr int kClearLead = 60;
constexpr int kMaxColumnsInPlay = 16;
constexpr int kMovesRemembered = 2000;
constexpr int kNodesBetweenChecks = 1024;

bool winsAtOnce(Board& board, int column, Color color) {
  const Cell cell = board.dropDisc(column, color);
  const bool wins = board.checkWin(cell.row, cell.column);
  board.liftDisc(column);
  return wins;
}

Outcome outcomeOf(int value) {
  using Kind = Outcome::Kind;
  if (std::abs(value) > kDecided) {
    return {value > 0 ? Kind::WIN : Kind::LOSS, value, kWin - std::abs(value)};
  }
  if (std::abs(value) > kClearLead) {
    return {value > 0 ? Kind::BETTER : Kind::WORSE, value};
  }
  return {Kind::DRAW, value};
}

/// Alpha-beta on a `Board`. Values are for the viewer, who is to move at the root.
class LookAhead {
 public:
  LookAhead(const Game& game, const LookAheadLimits& limits)
      : board_(game.board()),
        viewer_(game.currentPlayer().color),
        played_(game.moveCount()),
        limits_(limits),
        balance_(balanceAfter(game.moves())) {
    chooseColumnsInPlay(game);
  }

  Analysis deepen() {
    const int deepest = std::min(limits_.depth, board_.rules().cells() - played_);
    Analysis analysis = searchEachColumn(1);
    for (int depth = 2; depth <= deepest && !isSettled(analysis); ++depth) {
      Analysis deeper = searchEachColumn(depth);
      if (exhausted_) {
        break;
      }
      analysis = std::move(deeper);
    }
    return analysis;
  }

 private:
  struct Move {
    int column;
    int urgency;
    int gain;  // For the viewer.
  };

  Color moverOf(int move) const { return colorOf(move % board_.rules().players()); }

  Move weigh(int column, Color mover) const {
    const Prospects p = prospectsOf(board_, column, mover, viewer_);
    // Blocking a third player helps the viewer, whoever does it.
    const int gain = (mover == viewer_ ? p.gained : -p.gained) + p.blocked - 2 * p.blockedOfViewer;
    return {column, p.urgency(), gain};
  }

  /// Sums the gains of the latest moves, by lifting them and dropping them again.
  int balanceAfter(std::span<const int> moves) {
    const int first = std::max(0, played_ - kMovesRemembered);
    for (const int column : moves.subspan(first)) {
      board_.liftDisc(column);
    }
    int balance = 0;
    for (int move = first; move < played_; ++move) {
      balance += weigh(moves[move], moverOf(move)).gain;
      board_.dropDisc(moves[move], moverOf(move));
    }
    return balance;
  }

  void chooseColumnsInPlay(const Game& game) {
    const int columns = board_.rules().columns();
    const int focus = game.moves().empty() ? columns / 2 : game.moves().back();
    std::vector<std::array<int, 3>> ranked;
    for (int column = 0; column < columns; ++column) {
      if (board_.canDrop(column)) {
        ranked.push_back({-weigh(column, viewer_).urgency, std::abs(column - focus), column});
      }
    }
    std::ranges::sort(ranked);
    for (const auto& [rank, distance, column] : ranked) {
      open_.push_back(column);
    }
    inPlay_ = std::min<int>(kMaxColumnsInPlay, static_cast<int>(open_.size()));
  }

  /// Whether looking deeper would change nothing that was asked for.
  bool isSettled(const Analysis& analysis) const {
    const auto undecided = std::ranges::count_if(analysis.columns, [](const auto& outcome) {
      return outcome && std::abs(outcome->value) < kDecided;
    });
    return undecided == 0 ||
           (!limits_.everyColumn && (undecided == 1 || analysis.best().value > kDecided));
  }

  Analysis searchEachColumn(int depth) {
    Analysis analysis{.isEstimate = true};
    analysis.columns.resize(board_.rules().columns());
    const std::span<const int> open = open_;
    for (int index = 0; const int column : limits_.everyColumn ? open : open.first(inPlay_)) {
      extraColumn_ = index++ < inPlay_ ? -1 : column;
      analysis.columns[column] = outcomeOf(
          winsAtOnce(board_, column, viewer_)
              ? kWin - (played_ + 1)
              : valueAfter(weigh(column, viewer_), played_, depth, balance_, -kWin, kWin));
    }
    return analysis;
  }

  /// The value once `move`, which does not win, is made as the one after `played` moves.
  int valueAfter(const Move& move, int played, int depth, int balance, int alpha, int beta) {
    if (played + 1 == board_.rules().cells()) {
      return 0;
    }
    if (depth == 1 || isExhausted()) {
      return balance + move.gain;
    }
    board_.dropDisc(move.column, moverOf(played));
    const int value = search(played + 1, depth - 1, balance + move.gain, alpha, beta);
    board_.liftDisc(move.column);
    return value;
  }

  int search(int played, int depth, int balance, int alpha, int beta) {
    const Color mover = moverOf(played);
    const bool isViewer = mover == viewer_;

    std::array<Move, kMaxColumnsInPlay + 1> buffer{};
    std::size_t count = 0;
    for (int i = 0; i <= inPlay_; ++i) {
      const int column = i < inPlay_ ? open_[i] : extraColumn_;
      if (!board_.canDrop(column)) {
        continue;
      }
      if (winsAtOnce(board_, column, mover)) {
        return (isViewer ? 1 : -1) * (kWin - (played + 1));
      }
      buffer[count++] = weigh(column, mover);
    }
    const std::span moves{buffer.data(), count};
    // A total order, so that every standard library visits the same nodes.
    std::ranges::sort(moves, {}, [](const Move& m) { return std::pair{-m.urgency, m.column}; });

    for (const Move& move : moves) {
      const int value = valueAfter(move, played, depth, balance, alpha, beta);
      isViewer ? alpha = std::max(alpha, value) : beta = std::min(beta, value);
      if (alpha >= beta) {
        break;
      }
    }
    if (moves.empty()) {
      return balance;
    }
    return isViewer ? alpha : beta;
  }

  bool isExhausted() {
    if (!exhausted_ && ++nodes_ % kNodesBetweenChecks == 0) {
      exhausted_ = nodes_ >= limits_.nodes || limits_.deadline.hasPassed();
    }
    return exhausted_;
  }

  Board board_;
  Color viewer_;
  int played_;
  const LookAheadLimits& limits_;
  int balance_;
  std::vector<int> open_;  // Most urgent first. Only the first `inPlay_` are tried below the root,
  int inPlay_ = 0;
  int extraColumn_ = -1;  // and the root's own column.
  long long nodes_ = 0;
  bool exhausted_ = false;
};

}  // namespace

Analysis lookAhead(const Game& game, const LookAheadLimits& limits) {
  return LookAhead{game, limits}.deepen();
}

std::optional<Choice> urgentMove(const Game& game) {
  Board board = game.board();
  const auto colorIn = [&](int turns) { return game.playerOfMove(game.moveCount() + turns).color; };
  const auto opensWinForNext = [&](int column) {
    board.dropDisc(column, colorIn(0));
    const bool opens = board.canDrop(column) && winsAtOnce(board, column, colorIn(1));
    board.liftDisc(column);
    return opens;
  };
  for (int turns = 0; turns < game.rules().players(); ++turns) {
    for (int column = 0; column < game.rules().columns(); ++column) {
      if (board.canDrop(column) && winsAtOnce(board, column, colorIn(turns)) &&
          (turns <= 1 || !opensWinForNext(column))) {
        return Choice{column, turns > 1};
      }
    }
  }
  return std::nullopt;
}

}  // namespace connect4
