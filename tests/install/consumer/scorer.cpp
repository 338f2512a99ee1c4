#include "scorer.hpp"

#include <connect4/core/move_list.hpp>
#include <connect4/engine/engine.hpp>

int scoreOf(const char* moves) {
  using namespace connect4;
  return Engine{}.score(replay(Game{}, parseMoveList(moves, Rules{})));
}
