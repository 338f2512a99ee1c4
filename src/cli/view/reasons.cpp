#include "cli/view/reasons.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

#include "cli/view/phrases.hpp"

namespace connect4::cli {
namespace {

using coach::Explanation;
using coach::Reason;
using Kind = Reason::Kind;

/// More numbered discs would bury the position.
constexpr std::size_t kMostMovesDrawn = 12;
constexpr std::size_t kMovesOfLongLine = 6;

/// "two threats at once, in columns 2 and 6", or the like.
std::string threatsText(const Reason& reason) {
  const Cell first = reason.cells.front();
  if (reason.kind == Kind::STACKED_THREATS) {
    return fmt::format(
        "two stacked threats in column {}, rows {} and {}: a block of the lower one opens the "
        "upper",
        first.column + 1, first.row + 1, first.row + 2);
  }
  std::vector<int> columns;
  std::ranges::transform(reason.cells, std::back_inserter(columns),
                         [](Cell cell) { return cell.column + 1; });
  return fmt::format("{} threats at once, in columns {} and {}: only one can be blocked",
                     columns.size() == 2 ? "two" : std::to_string(columns.size()),
                     fmt::join(columns.begin(), columns.end() - 1, ", "), columns.back());
}

std::string threatsSentence(const Explanation& move, const Game& game) {
  const Reason& reason = move.reason;
  const std::string owner = sideOf(game.player(reason.owner));
  const std::string subject =
      reason.startsWithBlock ? "It also" : fmt::format("Column {}", move.column() + 1);
  const bool isMovers = reason.owner == game.currentPlayer().color;
  if (reason.moves == 0) {
    return fmt::format("{} already has {}.", owner, threatsText(reason));
  }
  if (reason.isForcedRun) {
    return fmt::format(
        "{} starts a run of forced moves, which gives {} {}.",
        isMovers ? subject : fmt::format("After column {}, {}", move.column() + 1, owner), owner,
        threatsText(reason));
  }
  if (isMovers) {
    return fmt::format("{} makes {}.", subject, threatsText(reason));
  }
  return fmt::format("After column {}, {} plays {} and makes {}.", move.column() + 1, owner,
                     move.line.at(1) + 1, threatsText(reason));
}

std::string zugzwangSentence(const Explanation& move, const Game& game) {
  const Reason& reason = move.reason;
  const std::string loser = sideOf(game.playerOfMove(game.moveCount() + reason.moves));
  const Cell threat = reason.cells.front();
  const std::string when = std::ssize(overlayOf(move).line) < reason.moves
                               ? fmt::format(" at move {}", game.moveCount() + reason.moves + 1)
                               : "";
  return fmt::format("{}, and must play under {}'s threat in column {}, row {}.",
                     reason.moves == 0
                         ? loser + " has no safe move left"
                         : fmt::format("After column {} and best play, {} runs out of safe moves{}",
                                       move.column() + 1, loser, when),
                     sideOf(game.player(reason.owner)), threat.column + 1, threat.row + 1);
}

std::string lineText(std::vector<int> line) {
  std::ranges::transform(line, line.begin(), [](int column) { return column + 1; });
  return fmt::to_string(fmt::join(line, " "));
}

std::string sentenceOf(const Explanation& move, const Game& game) {
  const int column = move.column() + 1;
  const std::string owner = sideOf(game.player(move.reason.owner));
  switch (move.reason.kind) {
    case Kind::WINS_NOW:
      return fmt::format("Column {} wins now.", column);
    case Kind::BLOCKS:
      return fmt::format("Column {} blocks {}'s line.", column, owner);
    case Kind::IGNORES_THREAT:
      return fmt::format("Column {} does not block {}, who wins in column {}.", column, owner,
                         move.line.back() + 1);
    case Kind::LETS_WIN_ON_TOP:
      return fmt::format("Column {} lets {} win on top of it.", column, owner);
    case Kind::TWO_THREATS:
    case Kind::STACKED_THREATS:
      return threatsSentence(move, game);
    case Kind::ZUGZWANG:
      return zugzwangSentence(move, game);
    case Kind::NONE:
      break;
  }
  if (move.line.size() == 1) {
    return "";
  }
  if (overlayOf(move).line.size() == move.line.size()) {
    return fmt::format("The numbered discs show best play from column {}.", column);
  }
  return fmt::format("Best play goes: {}.", lineText(move.line));
}

std::string verdictOf(const coach::Critique& critique, const Game& game) {
  const int column = critique.played.column();
  const coach::Mark mark = coach::markOf(critique.move, game.moveCount(), column, game.rules());
  if (const std::optional<Outcome::Kind> lost = critique.move.thrownAway();
      lost && mark == coach::Mark::BLUNDER) {
    return lost == Outcome::Kind::WIN ? ", which throws away a win" : ", which throws away a draw";
  }
  if (mark != coach::Mark::NONE) {
    return fmt::format(", a {}", nameOf(mark));
  }
  return critique.better || critique.move.before.kind == Outcome::Kind::LOSS ? ""
                                                                             : ", the best move";
}

}  // namespace

std::string reasonText(const Explanation& move, const Game& game) {
  std::string text = sentenceOf(move, game);
  if (move.reason.startsWithBlock) {
    text = fmt::format("Column {} blocks {}'s line. {}", move.column() + 1,
                       sideOf(game.playerOfMove(game.moveCount() + 1)), text);
  }
  if (move.reason.kind != Kind::NONE && std::ssize(overlayOf(move).line) < move.reason.moves) {
    text += fmt::format("\nThe line goes: {}.", lineText(move.line));
  }
  return text.empty() ? "" : text + '\n';
}

Overlay overlayOf(const Explanation& move) {
  const Reason& reason = move.reason;
  Overlay overlay{move.line, reason.cells};
  if (reason.kind != Kind::NONE) {
    overlay.line.resize(reason.moves);
  } else if (move.line.size() == 1) {
    overlay.line.clear();
  }
  // Whoever is told of a forced run must be able to follow it to its end.
  if (overlay.line.size() > kMostMovesDrawn && !reason.isForcedRun) {
    overlay.line.resize(kMovesOfLongLine);
    overlay.marked = reason.kind == Kind::NONE ? std::vector<Cell>{} : reason.cells;
  }
  return overlay;
}

std::string_view nameOf(coach::Mark mark) {
  constexpr std::array kNames{"", "missed win", "missed block", "blunder", "doubtful move"};
  return kNames.at(static_cast<int>(mark));
}

Remark critiqueOf(const coach::Critique& critique, const Game& game, bool isPlayed) {
  const Explanation& shown = critique.mostTelling();
  // Only one line is drawn, so the other move's reason must need none.
  const auto reasonOf = [&](const Explanation& move) {
    const Kind kind = move.reason.kind;
    const bool isPlain = kind != Kind::NONE && kind < Kind::TWO_THREATS;
    return &move == &shown || isPlain ? reasonText(move, game) : "";
  };
  const Explanation& played = critique.played;
  std::string text =
      fmt::format("{} {} column {}{}: {}.\n{}", sideOf(game.currentPlayer()),
                  isPlayed ? "played" : "can play", played.column() + 1, verdictOf(critique, game),
                  describe(played.outcome, game, isPlayed ? 1 : 0), reasonOf(played));
  if (const std::optional<Explanation>& better = critique.better) {
    text += fmt::format("Better{}: column {} ({}).\n{}",
                        better->outcome.kind == Outcome::Kind::ESTIMATE ? ", as an estimate" : "",
                        better->column() + 1, describe(better->outcome, game), reasonOf(*better));
  }
  Overlay overlay = overlayOf(shown);
  if (overlay.line.empty()) {
    overlay.line = {shown.column()};  // Or the board would seem to be the one after the move.
  }
  return {text, {game, std::move(overlay)}};
}

}  // namespace connect4::cli
