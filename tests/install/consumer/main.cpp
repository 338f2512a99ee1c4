#include <connect4/core/game.hpp>

#include "scorer.hpp"

int main() {
  connect4::Game game;
  for (const int column : {3, 3, 4, 4, 5, 5}) {
    game.playMove(column);
  }
  const bool wins = game.playMove(6) == connect4::GameState::RED_WINS;
  return wins && scoreOf("4453") == -2 && scoreOf("-") == 1 ? 0 : 1;
}
