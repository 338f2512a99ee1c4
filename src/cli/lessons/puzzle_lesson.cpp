#include "cli/lessons/puzzle_lesson.hpp"

#include <fmt/format.h>

#include "cli/consult.hpp"
#include "cli/storage/puzzle_level.hpp"
#include "cli/view/phrases.hpp"
#include "cli/view/reasons.hpp"
#include "coach/threats.hpp"

namespace connect4::cli {
namespace {

using coach::Reason;

/// What to look for, without the column.
std::string_view clueTo(const Reason& reason) {
  if (reason.isForcedRun) {
    return "Look for a run of forced moves: each threat leaves only one answer.";
  }
  switch (reason.kind) {
    case Reason::Kind::WINS_NOW:
      return "One disc completes a line.";
    case Reason::Kind::BLOCKS:
      return "First see what the other side threatens.";
    case Reason::Kind::TWO_THREATS:
      return "Make two threats at once.";
    case Reason::Kind::STACKED_THREATS:
      return "Make two threats, one straight above the other.";
    case Reason::Kind::ZUGZWANG:
      return "Count the safe moves: the other side can be made to run out of them.";
    default:
      return "The win is not by forced moves alone: it needs a quiet one.";
  }
}

}  // namespace

PuzzleLesson::PuzzleLesson(Session& session, PuzzleSource& source, bool keepsLevel)
    : match_(session.match),
      source_(source),
      keepsLevel_(keepsLevel && source.followsLevel()),
      level_(keepsLevel_ ? loadPuzzleLevel() : 1) {
  take(session);
}

void PuzzleLesson::take(Session& session) {
  coach::Puzzle puzzle = source_.next(session, level_);
  lastMove_ = lastMoveOf(puzzle);
  level_ = puzzle.winsIn;
  match_ = Match{std::move(puzzle.game)};
  ++number_;
  hints_ = 0;
  grade_ = Grade::CLEAN;
  isFinished_ = false;
}

Reply PuzzleLesson::task() const {
  return Reply::of(
      {fmt::format("{} to play and win in {}.\n", sideOf(game().currentPlayer()), movesLeft()),
       {game()}});
}

std::string PuzzleLesson::summary() const {
  const int judged = finished_ + (!isFinished_ && grade_ != Grade::CLEAN ? 1 : 0);
  return judged == 0 ? ""
                     : fmt::format("Solved {} of {} at the first try and with no hint.\n", solved_,
                                   counted(judged, "puzzle"));
}

// Under a live board the end of a puzzle stays in view until Enter.
std::optional<Reply> PuzzleLesson::poll(Session& session) {
  if (!std::exchange(hasBegun_, true)) {
    return task();
  }
  if (isFinished_ && !session.console.style().isLive) {
    try {
      return next(session, {});
    } catch (const Refusal& refusal) {
      throw InputError(refusal.what());  // There is nothing left to read for.
    }
  }
  return std::nullopt;
}

std::vector<int> PuzzleLesson::movesOnCourse(Session& session) const {
  return consult(session, "Thinking", [&](Engine& engine, const Limits& limits) {
    return coach::movesOnCourse(engine, game(), lastMove_, {std::nullopt, limits.stop});
  });
}

Reply PuzzleLesson::play(Session& session, int column) {
  if (isFinished_) {
    throw Refusal("this puzzle is over; Enter sets the next");
  }
  game().board().checkDrop(column);
  if (!std::ranges::binary_search(movesOnCourse(session), column)) {
    return refute(session, column);
  }
  hints_ = 0;
  const Change move = match_.playMove(column);
  if (game().isOver()) {
    finish(grade_);
    return {"Solved!\n", move};
  }
  session.screen->show(move, false);
  const Change defence = match_.playMove(coach::plainestOf(movesOnCourse(session), game()));
  return {fmt::format("Right. Now win in {}.\n", movesLeft()), defence};
}

Reply PuzzleLesson::refute(Session& session, int column) {
  grade_ = Grade::FAILED;
  coach::Explanation move = consult(session, "Thinking", [&](Engine& engine, const Limits& limits) {
    return coach::explain(engine, game(), column, limits);
  });
  std::string why = reasonText(move, game());
  // The line of a slower win would give the puzzle away, and the answer is what spoils it.
  if (move.outcome.kind != Outcome::Kind::LOSS) {
    move.line.resize(std::min<std::size_t>(move.line.size(), 2));
    move.reason = {};
    why = "";
    if (move.line.size() == 2) {
      Game after = game();
      after.playMove(column);
      const bool blocks = after.board().isThreat(coach::landingIn(after, move.line[1]),
                                                 game().currentPlayer().color);
      why = fmt::format("{} {} in column {}.\n", sideOf(after.currentPlayer()),
                        blocks ? "blocks" : "answers", move.line[1] + 1);
    }
  }
  const bool isSlower = move.outcome.kind == Outcome::Kind::WIN;
  return Reply::of({fmt::format("Column {} {} in {}: {}.\n{}Try again.\n", column + 1,
                                isSlower ? "wins, but not" : "does not win", movesLeft(),
                                describe(move.outcome, game()), why),
                    {game(), overlayOf(move)}});
}

void PuzzleLesson::finish(Grade grade) {
  isFinished_ = true;
  ++finished_;
  const int change = grade == Grade::CLEAN ? 1 : 0;
  solved_ += change;
  level_ = std::clamp(level_ + (grade == Grade::FAILED ? -1 : change), 1, coach::kDeepestPuzzle);
  if (keepsLevel_) {
    savePuzzleLevel(level_);
  }
}

coach::Explanation PuzzleLesson::bestLine(Session& session) const {
  if (isFinished_) {
    throw Refusal("this puzzle is over; Enter sets the next");
  }
  return consult(session, "Thinking", [&](Engine& engine, const Limits& limits) {
    std::vector<int> line =
        coach::solutionOf(engine, {game(), movesLeft()}, {std::nullopt, limits.stop});
    const Reason reason = line.empty() ? Reason{} : coach::reasonFor(game(), line);
    return coach::Explanation{Outcome::decidedBy(lastMove_, game(), true), std::move(line), reason};
  });
}

Reply PuzzleLesson::hint(Session& session, std::string_view /*argument*/) {
  const coach::Explanation best = bestLine(session);
  grade_ = std::max(grade_, Grade::HINTED);
  return {hints_++ == 0 ? fmt::format("{} Another hint names the column.\n", clueTo(best.reason))
                        : fmt::format("Play column {}.\n", best.column() + 1)};
}

Reply PuzzleLesson::solution(Session& session, std::string_view /*argument*/) {
  const coach::Explanation best = bestLine(session);
  finish(Grade::FAILED);
  return Reply::of(
      {fmt::format("The solution is column {}.\n{}", best.column() + 1, reasonText(best, game())),
       {game(), {best.line, best.reason.cells}}});
}

Reply PuzzleLesson::next(Session& session, std::string_view /*argument*/) {
  if (!isFinished_) {
    finish(Grade::FAILED);
  }
  if (source_.isSpent()) {
    return {.leaves = true};
  }
  take(session);
  Reply reply = task();
  reply.text.insert(0, session.console.style().isLive ? 0 : 1, '\n');
  return reply;
}

std::string PuzzleLesson::title() const {
  const std::string winner = sideOf(game().playerOfMove(lastMove_ - 1));
  return isFinished_ ? fmt::format("Puzzle {}", number_)
                     : fmt::format("Puzzle {}: {} wins in {}", number_, winner, movesLeft());
}

std::string PuzzleLesson::prompt() const {
  if (isFinished_) {
    return source_.isSpent() ? "That was the last (Enter)" : "Next puzzle (Enter, quit)";
  }
  return fmt::format("Column 1-{} (hint, next, help)", game().rules().columns());
}

std::string_view PuzzleLesson::commandOf(Line::Kind key) const {
  return isFinished_ && key == Line::Kind::TEXT ? "next" : "";
}

}  // namespace connect4::cli
