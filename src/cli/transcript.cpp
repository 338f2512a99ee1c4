#include "cli/transcript.hpp"

#include "cli/lessons/lesson.hpp"
#include "cli/view/advice.hpp"

namespace connect4::cli {

void Transcript::show(const Change& change, bool /*isHurried*/) {
  const Console::Style& style = console_.style();
  if (style.detail != Detail::TRANSCRIPT) {
    return;
  }
  const Voice voice{.callsByLevel = style.isAtTerminal()};
  console_.print(headingOf(change, match(), voice));
  console_.print(renderBoard(game(), boardStyleOf(console_)));
  console_.print(game().isOver() ? resultOf(game(), voice) + '\n' : "");
  if (!style.isAtTerminal() || lesson() != nullptr) {
    return;
  }
  if (game().isOver()) {
    console_.print(tallyOf(match(), voice));
  } else if (change.kind == Change::Kind::START) {
    console_.print(welcome(false, lobby()) + '\n');
  }
}

void Transcript::present(const Remark& remark) {
  console_.say(renderRemark(remark, boardStyleOf(console_)));
}

void Transcript::showValues(const Values& values) {
  if (console_.style().detail == Detail::TRANSCRIPT && !values.empty()) {
    console_.print(renderValues(game(), boardStyleOf(console_), values));
  }
}

Line Transcript::prompt() {
  const Voice voice{.callsByLevel = console_.style().isAtTerminal()};
  const std::string own = lesson() ? lesson()->prompt() : "";
  return console_.readLine((own.empty() ? waitingFor(game(), lobby(), voice) : own) + ": ");
}

}  // namespace connect4::cli
