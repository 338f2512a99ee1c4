#include "connect4/play/match.hpp"

#include <algorithm>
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
    std::ranges::rotate(before, before.begin() + 1);
    std::ranges::rotate(tally.wins, tally.wins.begin() + 1);
  }
  return {.wins = std::vector<int>(after.size())};
}

}  // namespace

Match::Match(Game game)
    : game_(std::move(game)), tally_{.wins = std::vector<int>(game_.players().size())} {}

void Match::undo() {
  int target = game_.moveCount() - 1;
  while (target >= 0 && game_.playerOfMove(target).computer) {
    --target;
  }
  if (target < 0) {
    throw Refusal("nothing to undo");
  }
  const int steps = target - game_.moveCount();
  while (game_.moveCount() > target) {
    game_.undo();
  }
  for (MatchListener* listener : listeners_) {
    listener->onStep(*this, steps);
  }
}

void Match::redo() {
  if (!game_.redo()) {
    throw Refusal("nothing to redo");
  }
  int steps = 1;
  while (game_.currentPlayer().computer && game_.redo()) {
    ++steps;
  }
  for (MatchListener* listener : listeners_) {
    listener->onStep(*this, steps);
  }
}

void Match::rematch() {
  countResult();
  std::ranges::rotate(tally_.wins, tally_.wins.begin() + 1);

  // Colours and discs stay with the seats, so that Red always starts.
  std::vector<Player> players = game_.players();
  for (Player& player : players) {
    const Player& next = game_.playerOfMove(seatOf(player.color) + 1);
    player.name = next.name;
    player.computer = next.computer;
  }
  const Game previous = std::exchange(game_, Game{game_.rules(), std::move(players)});
  for (MatchListener* listener : listeners_) {
    listener->onRematch(*this, previous);
  }
}

void Match::grant(Request change) {
  switch (change) {
    case Request::UNDO:
      return undo();
    case Request::REDO:
      return redo();
    case Request::REMATCH:
      return rematch();
  }
}

void Match::load(Game game) {
  // Loading an earlier save of the same game is one more way to undo.
  const bool goesBack =
      game.rules() == game_.rules() && game.players() == game_.players() &&
      std::ranges::mismatch(game.moves(), game_.moves()).in1 == game.moves().end();
  if (!goesBack) {
    countResult();
    counts_ = !game.isOver();
  }
  tally_ = reseated(tally_, game_.players(), game.players());
  const Game previous = std::exchange(game_, std::move(game));
  for (MatchListener* listener : listeners_) {
    listener->onLoad(*this, previous);
  }
}

void Match::catchUp(Game game, Tally tally) {
  game_ = std::move(game);
  tally_ = std::move(tally);
  for (MatchListener* listener : listeners_) {
    listener->onCatchUp(*this);
  }
}

void Match::rename(int seat, const std::string& name) {
  std::vector<Player> players = game_.players();
  if (std::exchange(players.at(seat).name, name) != name) {
    game_ = replay(Game{game_.rules(), std::move(players)}, game_.moves());
  }
}

// Counted when a game is left, not when it ends: until then it may be undone and end differently.
void Match::countResult() {
  if (!std::exchange(counts_, true)) {
    return;
  }
  if (const std::optional<Color> winner = game_.state().winner()) {
    ++tally_.wins[seatOf(*winner)];
  } else if (game_.isOver()) {
    ++tally_.draws;
  }
}

}  // namespace connect4
