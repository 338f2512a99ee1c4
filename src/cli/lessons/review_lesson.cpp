#include "cli/lessons/review_lesson.hpp"

#include <fmt/format.h>

#include <utility>

#include "cli/advice_commands.hpp"
#include "cli/parser.hpp"
#include "cli/repl.hpp"
#include "cli/view/phrases.hpp"
#include "cli/view/review.hpp"
#include "connect4/core/move_list.hpp"
#include "play/peers.hpp"

namespace connect4::cli {
namespace {

/// Gives `level` all seats but the mover's.
Game against(Level level, const Game& game) {
  std::vector<Player> players = game.players();
  for (Player& player : players) {
    player.computer =
        player.color == game.currentPlayer().color ? std::nullopt : std::optional{level};
  }
  return withPlayers(game, std::move(players));
}

}  // namespace

Reply review(Session& session, std::string_view /*argument*/) {
  const Match& match = session.match;
  if (session.peers != nullptr && !match.game().isOver()) {
    throw Refusal("a shared game can be reviewed once it is over");
  }
  if (match.game().moveCount() == match.madeUpMoves()) {
    throw Refusal(match.madeUpMoves() > 0 ? "a board has no history to review; try analyze"
                                          : "there is no move to review yet");
  }
  ReviewLesson lesson{reportOn(session), session};
  Session aside{.console = session.console,
                .match = lesson.match(),
                .computer = session.computer,
                .role = REVIEW,
                .isStrict = session.isStrict,
                .lesson = &lesson};
  runAside(aside, session);
  return lesson.conclusion();
}

ReviewLesson::ReviewLesson(Report report, Session& table)
    : report_(std::move(report)), table_(table), match_(withOnlyHumans(review().game())) {
  for (const Player& player : review().game().players()) {
    level_ = player.computer.value_or(level_);
  }
}

Reply ReviewLesson::conclusion() {
  if (failure_) {
    std::rethrow_exception(failure_);
  }
  return conclusion_.value_or(Reply{.leaves = true});
}

std::optional<Reply> ReviewLesson::poll(Session& session) {
  if (!std::exchange(hasBegun_, true)) {
    return begin(session);
  }
  return table_.peers != nullptr && !failure_ ? pollTable() : std::nullopt;
}

Reply ReviewLesson::begin(Session& session) {
  const int start = review().turningPoint().value_or(review().first());
  if (session.console.style().isLive) {
    session.screen->tell(summary(session, {}).text);
    return show(session, start);
  }
  moves_ = start;
  match_.goTo(start);
  return {summary(session, {}).text + '\n' + reviewTable(review()) +
          fmt::format("The board is after move {}. Try: next, prev, next mistake, play, back\n",
                      start)};
}

/// The others are still served, and a change to the real game calls the player back to it.
std::optional<Reply> ReviewLesson::pollTable() try {
  const std::optional<News> news = table_.peers->poll();
  if (!news) {
    return std::nullopt;
  }
  if (const Change* const change = std::get_if<Change>(&*news)) {
    conclusion_ = {.change = *change};
    return Reply{.leaves = true};
  }
  return Reply{std::get<std::string>(*news) +
               (table_.peers->lobby().isAsked() ? " To answer, go back to the game.\n" : "\n")};
} catch (const Refusal&) {
  throw;
} catch (const std::exception&) {
  failure_ = std::current_exception();
  return std::nullopt;
}

Reply ReviewLesson::play(Session& session, int column) {
  match_.game().checkInProgress();
  match_.game().board().checkDrop(column);
  const std::string text = isPlayingOn_ ? "" : playOn(session, {}).text;
  return {text, match_.playMove(column)};
}

std::string ReviewLesson::title() const {
  return isPlayingOn_
             ? fmt::format("Playing on against {}; back returns", nameOf(level_))
             : fmt::format("Review: after move {} of {}. Left, Right: step. Up, Down: mistakes",
                           moves_, length());
}

std::string ReviewLesson::prompt() const {
  if (!isPlayingOn_) {
    return "Review (a column, help, back)";
  }
  return match_.game().isOver() ? "Game over (undo, back)" : "";
}

std::string_view ReviewLesson::commandOf(Line::Kind key) const {
  switch (isPlayingOn_ ? Line::Kind::NOT_YET : key) {
    case Line::Kind::LEFT:
      return "prev";
    case Line::Kind::RIGHT:
      return "next";
    case Line::Kind::UP:
      return "prev mistake";
    case Line::Kind::DOWN:
      return "next mistake";
    default:
      return "";
  }
}

Reply ReviewLesson::step(Session& session, std::string_view argument, int direction) {
  Words words{argument};
  const std::string first = asciiLowercase(words.next());
  if (first != "mistake" || !words.atEnd()) {
    const int times =
        first.empty() ? 1 : numberIn(argument, "only a number or mistake may follow it");
    return show(session, std::clamp(moves_ + direction * std::min(times, length()),
                                    review().first(), length()));
  }
  // Past the last mistake comes the first.
  const int boards = length() + 1 - review().first();
  for (int steps = 1; steps <= boards; ++steps) {
    const int index =
        review().first() + (moves_ - review().first() + boards + direction * steps) % boards;
    if (index < length() && review().mark(index) != coach::Mark::NONE) {
      const bool wraps = (index - moves_) * direction <= 0;
      Reply reply = show(session, index);
      if (wraps) {
        reply.text =
            fmt::format("Again from the {}. {}", direction > 0 ? "start" : "end", reply.text);
      }
      return reply;
    }
  }
  return {"No move is marked as a mistake.\n"};
}

Reply ReviewLesson::goTo(Session& session, std::string_view argument) {
  const int moves = numberIn(argument, "it needs the number of a move, or 0");
  if (moves < review().first() || moves > length()) {
    throw Refusal(fmt::format("the review goes from move {} to {}", review().first(), length()));
  }
  return show(session, moves);
}

/// The board after so many moves and, if the next one is a mistake, what is wrong with it.
Reply ReviewLesson::show(Session& session, int moves) {
  moves_ = moves;
  match_.goTo(moves);
  const Game& game = match_.game();
  Remark remark{"", {game}};
  if (moves == length()) {
    remark.text = resultOf(game) + '\n';
  } else if (review().mark(moves) == coach::Mark::NONE) {
    remark.text = fmt::format("After move {}: {}.\n{} played column {} next.\n", moves,
                              describe(review().move(moves).before, game),
                              sideOf(game.currentPlayer()), review().game().moves()[moves] + 1);
  } else {
    const bool isKnown = moves == review().turningPoint() && report_.turningPoint;
    remark = critiqueOf(
        isKnown ? *report_.turningPoint
                : critique(session, game, review().game().moves()[moves], review().move(moves)),
        game, true);
    remark.text = fmt::format("Move {}: {}", moves + 1, remark.text);
  }
  remark.diagram.overlay.values = keptValues(session);
  return Reply::of(std::move(remark));
}

Reply ReviewLesson::summary(Session& session, std::string_view /*argument*/) {
  return {reviewSummary(review(), report_.turningPoint, boardStyleOf(session.console),
                        session.console.style().isLive)};
}

Reply ReviewLesson::table(Session& /*session*/, std::string_view /*argument*/) {
  return {reviewTable(review())};
}

Reply ReviewLesson::playOn(Session& session, std::string_view level) {
  match_.game().checkInProgress("the game is over here; step back first");
  level = trimmed(takeUntil('#', level));
  level_ = level.empty() ? level_ : parseLevel(level);
  match_ = Match{against(level_, match_.game())};
  isPlayingOn_ = true;
  session.role = TRIAL;
  return {
      fmt::format("You play {} against {}. The real game is kept: back returns to its review.\n",
                  sideOf(match_.game().currentPlayer()), nameOf(level_)),
      Change{Change::Kind::START}};
}

Reply ReviewLesson::back(Session& session, std::string_view /*argument*/) {
  if (!std::exchange(isPlayingOn_, false)) {
    conclusion_ = Reply::of({"Back at the game.\n", {table_.match.game()}});
    return {.leaves = true};
  }
  session.role = REVIEW;
  match_ = Match{withOnlyHumans(review().game())};
  return show(session, moves_);
}

}  // namespace connect4::cli
