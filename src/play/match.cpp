#include "play/match.hpp"

#include <utility>

#include "connect4/core/move_list.hpp"

namespace connect4 {
namespace {

/// Rotates `players` and their wins until their names are in the seats of `wanted`, if they can be.
bool rotateToSeatsOf(const std::vector<Player>& wanted, std::vector<Player>& players,
                     std::vector<int>& wins) {
  for (std::size_t turn = 0; turn < players.size(); ++turn) {
    if (std::ranges::equal(players, wanted, {}, &Player::name, &Player::name)) {
      return true;
    }
    rotateSeats(players);
    rotateSeats(wins);
  }
  return false;
}

/// A bot that is playing goes on playing for its player, though no file says so.
Game withBotsOf(const std::vector<Player>& current, Game loaded) {
  std::vector<Player> players = loaded.players();
  for (std::size_t seat = 0; seat < players.size(); ++seat) {
    players[seat].bot = players[seat].computer ? std::nullopt : current[seat].bot;
  }
  return players == loaded.players() ? std::move(loaded) : withPlayers(loaded, std::move(players));
}

}  // namespace

Match::Match(Game game, Tally tally) : game_(std::move(game)), tally_(std::move(tally)) {
  tally_.wins.resize(game_.players().size());
}

Match Match::loaded(Game game, std::optional<Tally> tally) {
  const Tally fresh{.countsCurrentGame = !game.isOver()};
  return Match{std::move(game), std::move(tally).value_or(fresh)};
}

Tally Match::standing() const {
  Tally tally = tally_;
  if (const std::optional<Color> winner = game_.state().winner();
      std::exchange(tally.countsCurrentGame, true) && game_.isOver()) {
    ++(winner ? tally.wins[seatOf(*winner)] : tally.draws);
  }
  return tally;
}

Change Match::undo(int times) {
  int target = game_.moveCount();
  for (int move = target - 1; move >= 0 && times > 0; --move) {
    if (game_.playerOfMove(move).isHuman()) {
      target = move;
      --times;
    }
  }
  if (target == game_.moveCount()) {
    throw Refusal("nothing to undo");
  }
  return goTo(target);
}

Change Match::redo(int times) {
  int moves = 0;
  while (times > 0 && game_.redo()) {
    ++moves;
    times -= game_.currentPlayer().isHuman() ? 1 : 0;
  }
  if (moves == 0) {
    throw Refusal("nothing to redo");
  }
  return {Change::Kind::REDO, moves};
}

Change Match::goTo(int moves) {
  const int before = game_.moveCount();
  while (game_.moveCount() > moves) {
    game_.undo();
  }
  while (game_.moveCount() < moves) {
    if (!game_.redo()) {
      const int length = game_.moveCount();
      goTo(before);
      throw Refusal("the game goes only to move " + std::to_string(length));
    }
  }
  madeUpMoves_ = std::min(madeUpMoves_, moves);
  return {moves > before ? Change::Kind::REDO : Change::Kind::UNDO, std::abs(moves - before)};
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

Change Match::load(Game game, std::optional<Tally> saved) {
  // Loading an earlier save of the same game is one more way to undo.
  const auto asSaved = [](const Player& p) { return std::tie(p.name, p.disc, p.computer); };
  const bool goesBack =
      game.rules() == game_.rules() &&
      std::ranges::equal(game.players(), game_.players(), {}, asSaved, asSaved) &&
      std::ranges::mismatch(game.moves(), game_.moves()).in1 == game.moves().end();
  if (!goesBack) {
    countResult();
    tally_.countsCurrentGame = !game.isOver();
  }
  if (std::vector<Player> current = game_.players();
      rotateToSeatsOf(game.players(), current, tally_.wins)) {
    game = withBotsOf(current, std::move(game));
  } else {
    tally_ = {std::vector<int>(game.players().size()), 0, tally_.countsCurrentGame};
  }
  if (saved && tally_.isEmpty()) {
    tally_ = std::move(*saved);
  }
  return replaceGame(Change::Kind::LOAD, std::move(game));
}

Change Match::setPlayers(std::vector<Player> players) {
  checkPlayers(players);
  const int moves = game_.moveCount();
  while (game_.redo()) {
  }
  game_ = withPlayers(game_, std::move(players));
  goTo(moves);
  return {Change::Kind::PLAYERS};
}

void Match::rename(int seat, const std::string& name) {
  std::vector<Player> players = game_.players();
  if (std::exchange(players.at(seat).name, name) != name) {
    game_ = withPlayers(game_, std::move(players));
  }
}

// Counted when a game is left, not when it ends: until then it may be undone and end differently.
void Match::countResult() { tally_ = standing(); }

Change Match::replaceGame(Change::Kind kind, Game game) {
  madeUpMoves_ = 0;
  return {kind, 0, std::make_shared<const Game>(std::exchange(game_, std::move(game)))};
}

}  // namespace connect4
