#include <connect4/core/game.hpp>

int main() {
  connect4::Game game;
  for (const int column : {3, 3, 4, 4, 5, 5}) {
    game.playMove(column);
  }
  return game.playMove(6) == connect4::GameState::RED_WINS ? 0 : 1;
}
