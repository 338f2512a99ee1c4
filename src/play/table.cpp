#include "connect4/play/table.hpp"

namespace connect4 {

void Table::playTurns(MoveSource& person) {
  while (true) {
    MoveSource& source = sourceToAsk(person);
    const Choice choice = source.chooseColumn(match_.game());
    if (choice.kind == Choice::Kind::LEAVE) {
      return;
    }
    if (choice.kind == Choice::Kind::COLUMN) {
      try {
        match_.playMove(choice.column);
      } catch (const Refusal& refusal) {
        source.onRefused(refusal);
      }
    }
  }
}

MoveSource& Table::sourceToAsk(MoveSource& person) {
  const Game& game = match_.game();
  return !game.isOver() && game.currentPlayer().computer ? *computer_ : person;
}

}  // namespace connect4
