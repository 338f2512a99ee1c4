#include "cli/advice_commands.hpp"

#include "cli/consult.hpp"
#include "cli/parser.hpp"
#include "cli/view/reasons.hpp"

namespace connect4::cli {
namespace {

constexpr std::string_view kTask = "Analysing";
constexpr const char* kIsOver = "the game is over; undo a move first, or try review";

/// Whoever asks after a program's answer also wants to know about their own move before it.
std::string verdictOnPerson(Session& session, Game game) {
  if (game.currentPlayer().isHuman() || game.moveCount() == session.match.madeUpMoves() ||
      !game.playerOfMove(game.moveCount() - 1).isHuman()) {
    return "";
  }
  const int column = game.moves().back();
  game.undo();
  coach::Critique own = critique(session, game, column);
  own.played.line.resize(1);
  own.played.reason = {};
  if (own.better) {
    own.better->line.resize(1);
    own.better->reason = {};
  }
  return critiqueOf(own, game, true).text;
}

}  // namespace

coach::Advice advice(Session& session, bool isForEveryColumn) {
  return consult(session, kTask, [&](Engine& engine, const Limits& limits) {
    return coach::advise(engine, session.match.game(), isForEveryColumn, limits);
  });
}

coach::Critique critique(Session& session, const Game& game, int column,
                         const std::optional<ReviewedMove>& known) {
  return consult(session, kTask, [&](Engine& engine, const Limits& limits) {
    return coach::criticise(engine, game, column, known, limits);
  });
}

Values keptValues(Session& session) {
  const Game& game = session.match.game();
  if (!session.keepsValues || game.isOver() || !game.currentPlayer().isHuman()) {
    return {};
  }
  const auto analyzeAll = [&](Engine& engine, const Limits& limits) {
    return engine.analyze(game, limits);
  };
  return valuesOf(consult(session, kTask, analyzeAll), game);
}

Reply hint(Session& session, std::string_view /*argument*/) {
  session.match.game().checkInProgress(kIsOver);
  return Reply::of(hintOf(advice(session, false), session.match.game()));
}

Reply why(Session& session, std::string_view argument) {
  Game game = session.match.game();
  const bool isPlayed = Words{argument}.atEnd();
  if (isPlayed && game.moveCount() == session.match.madeUpMoves()) {
    throw Refusal("no move has been played; name a column, as in: why 4");
  }
  const int column =
      isPlayed ? game.moves().back() : numberIn(argument, "only a column may follow it") - 1;
  if (isPlayed) {
    game.undo();
  }
  game.checkInProgress(kIsOver);
  Remark remark = critiqueOf(critique(session, game, column), game, isPlayed);
  if (isPlayed) {
    remark.text += fmt::format("The board is that before move {}.\n", game.moveCount() + 1);
    remark.text.insert(0, verdictOnPerson(session, game));
  }
  return Reply::of(std::move(remark));
}

Reply analyze(Session& session, std::string_view argument) {
  const Game& game = session.match.game();
  Words words{argument};
  const std::string choice = asciiLowercase(words.next());
  if (!words.atEnd() || (!choice.empty() && choice != "on" && choice != "off")) {
    throw Refusal("only on or off may follow it");
  }
  if (choice.empty()) {
    game.checkInProgress(kIsOver);
    return Reply::of(analysisOf(advice(session, true), game));
  }
  session.keepsValues = choice == "on";
  const Values values = keptValues(session);
  if (values.empty()) {
    session.screen->showValues({});
    return {session.keepsValues ? "Values will be shown.\n" : "Values are off.\n"};
  }
  return Reply::of({keyTo(values, game), {game, {.values = values}}});
}

}  // namespace connect4::cli
