#include "cli/transcript.hpp"

#include "cli/view/board.hpp"

namespace connect4::cli {

void Transcript::show(const Change& change, bool /*isHurried*/) {
  const Console::Style& style = console_.style();
  if (style.detail != Detail::TRANSCRIPT) {
    return;
  }
  const Game& game = match_.game();
  const Voice voice{.callsByLevel = style.isAtTerminal()};
  console_.print(headingOf(change, match_, voice));
  console_.print(renderBoard(game, {style.color, console_.width()}));
  console_.print(game.isOver() ? resultOf(game, voice) + '\n' : "");
  if (style.isAtTerminal() && game.isOver()) {
    console_.print(tallyOf(match_, voice));
  } else if (style.isAtTerminal() && change.kind == Change::Kind::START) {
    console_.print(welcome(false, lobby_) + '\n');
  }
}

Line Transcript::prompt() {
  const Voice voice{.callsByLevel = console_.style().isAtTerminal()};
  return console_.readLine(waitingFor(match_.game(), lobby_, voice) + ": ");
}

}  // namespace connect4::cli
