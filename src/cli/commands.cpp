#include "connect4/cli/commands.hpp"

#include <fmt/format.h>

#include "connect4/cli/advice.hpp"
#include "connect4/cli/game_file.hpp"
#include "connect4/cli/phrases.hpp"
#include "connect4/cli/progress.hpp"
#include "connect4/core/move_list.hpp"

namespace connect4::cli {

Choice Commands::run(const CommandWord& word, std::string_view rest) {
  switch (word.command) {
    case Command::HELP:
      help();
      break;
    case Command::BOARD:
      screen_.say(screen_.board(game()));
      break;
    case Command::MOVES:
      screen_.say(formatMoveList(game()) + '\n');
      break;
    case Command::UNDO:
      table_.request(Request::UNDO);
      break;
    case Command::REDO:
      table_.request(Request::REDO);
      break;
    case Command::NEW:
      table_.request(Request::REMATCH);
      break;
    case Command::SAVE:
      save(fileNameIn(rest));
      break;
    case Command::LOAD:
      table_.load(loadGame(expandHome(fileNameIn(rest))));
      break;
    case Command::HINT:
      screen_.say(hintText(analyze(), game()));
      break;
    case Command::ANALYZE:
      screen_.say(screen_.board(game()) + analysisText(analyze(), game()));
      break;
    case Command::YES:
    case Command::NO:
      table_.answer(word.command == Command::YES);
      break;
    case Command::QUIT:
      return Choice::leave();
  }
  return Choice::askAgain();
}

std::string Commands::prompt() const {
  if (const std::optional<std::string> waiting = table_.waitingFor()) {
    return *waiting + ": ";
  }
  return game().isOver() ? "Game over (new, undo, save, quit): "
                         : fmt::format("{}, column 1-{}: ", labelOf(game().currentPlayer()),
                                       game().rules().columns());
}

void Commands::help() {
  std::string text =
      fmt::format("Get {} of your discs in a line to win.\n  {:11}drop a disc there\n",
                  game().rules().connect(), fmt::format("1-{}", game().rules().columns()));
  for (const CommandWord& word : commandWords()) {
    if (word.command != Command::YES && word.command != Command::NO) {  // The prompt offers these.
      text += fmt::format("  {:11}{}\n", word.usage(), word.help);
    }
  }
  screen_.say(text);
}

Analysis Commands::analyze() {
  table_.checkAdviceAllowed();
  if (game().isOver()) {
    throw Refusal("the game is over; undo a move first");
  }
  Progress progress{screen_};
  progress.begin("Analysing");
  return engine_.analyze(game(), progress);
}

void Commands::save(const std::string& name) {
  const std::filesystem::path path = expandHome(name);
  saveGame(game(), path);
  screen_.say(fmt::format("Saved to {}.\n", quotedPath(path)));
}

}  // namespace connect4::cli
