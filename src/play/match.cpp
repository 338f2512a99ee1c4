#include "play/match.hpp"

#include <utility>

#include "connect4/core/move_list.hpp"

namespace connect4 {
namespace {

/// The tally of `before` by the seats of `after`, or an empty one if the players are others.
Tally reseated(Tally tally, std::vector<Player> before, const std::vector<Player>& after) {
  for (std::size_t turn = 0; turn < before.size(); ++turn) {
    if (std::ranges::equal(before, after, {}, &Player::name, &Player::name)) {
      return tally;
    }
    rotateSeats(before);
    rotateSeats(tally.wins);
  }
  return {std::vector<int>(after.size()), 0, tally.countsCurrentGame};
}

}  // namespace

Match::Match(Game game, Tally tally) : game_(std::move(game)), tally_(std::move(tally)) {
  tally_.wins.resize(game_.players().size());
}

Match Match::loaded(Game game) {
  Tally tally{.countsCurrentGame = !game.isOver()};
  return Match{std::move(game), std::move(tally)};
}

Change Match::undo() {
  int target = game_.moveCount() - 1;
  while (target >= 0 && !game_.playerOfMove(target).isHuman()) {
    --target;
  }
  if (target < 0) {
    throw Refusal("nothing to undo");
  }
  const int moves = game_.moveCount() - target;
  while (game_.moveCount() > target) {
    game_.undo();
  }
  return {Change::Kind::UNDO, moves};
}

Change Match::redo() {
  if (!game_.redo()) {
    throw Refusal("nothing to redo");
  }
  int moves = 1;
  while (!game_.currentPlayer().isHuman() && game_.redo()) {
    ++moves;
  }
  return {Change::Kind::REDO, moves};
}

Change Match::rematch() {
  countResult();
  rotateSeats(tally_.wins);
  std::vector<Player> players = game_.players();
  rotateSeats(players);
  // Colours and discs stay with the seats, so that Red always starts.
  for (const Player& before : game_.players()) {
    players[seatOf(before.color)].color = before.color;
    players[seatOf(before.color)].disc = before.disc;
  }
  return replaceGame(Change::Kind::REMATCH, Game{game_.rules(), std::move(players)});
}

Change Match::grant(Request request) {
  if (request == Request::REMATCH) {
    return rematch();
  }
  return request == Request::UNDO ? undo() : redo();
}

Change Match::load(Game game) {
  // Loading an earlier save of the same game is one more way to undo.
  const bool goesBack =
      game.rules() == game_.rules() && game.players() == game_.players() &&
      std::ranges::mismatch(game.moves(), game_.moves()).in1 == game.moves().end();
  if (!goesBack) {
    countResult();
    tally_.countsCurrentGame = !game.isOver();
  }
  tally_ = reseated(tally_, game_.players(), game.players());
  return replaceGame(Change::Kind::LOAD, std::move(game));
}

void Match::rename(int seat, const std::string& name) {
  std::vector<Player> players = game_.players();
  if (std::exchange(players.at(seat).name, name) != name) {
    game_ = replay(Game{game_.rules(), std::move(players)}, game_.moves());
  }
}

// Counted when a game is left, not when it ends: until then it may be undone and end differently.
void Match::countResult() {
  if (!std::exchange(tally_.countsCurrentGame, true)) {
    return;
  }
  if (const std::optional<Color> winner = game_.state().winner()) {
    ++tally_.wins[seatOf(*winner)];
  } else if (game_.isOver()) {
    ++tally_.draws;
  }
}

Change Match::replaceGame(Change::Kind kind, Game game) {
  return {kind, 0, std::make_shared<const Game>(std::exchange(game_, std::move(game)))};
}

}  // namespace connect4
