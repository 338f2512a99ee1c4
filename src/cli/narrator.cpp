#include "connect4/cli/narrator.hpp"

#include <fmt/format.h>

#include "connect4/cli/game_file.hpp"
#include "connect4/cli/phrases.hpp"
#include "connect4/cli/resume.hpp"
#include "connect4/core/document.hpp"

namespace connect4::cli {
namespace {

// What a person can copy from a screen.
constexpr std::size_t kLongestCopiedCommand = 1000;

}  // namespace

void Narrator::onStart(const Match& match) {
  if (tellsAll()) {
    show("", match.game());
  }
}

void Narrator::showMove(const Game& game) {
  show(fmt::format("\n{} plays column {}.\n", labelOf(game.playerOfMove(game.moveCount() - 1)),
                   game.moves().back() + 1),
       game);
}

void Narrator::onStep(const Match& match, int steps) {
  if (tellsAll()) {
    show(fmt::format("\n{} {}.\n", steps < 0 ? "Undid" : "Redid", counted(std::abs(steps), "move")),
         match.game());
  }
}

void Narrator::onRematch(const Match& match, const Game& previous) {
  keepDropped(previous);
  if (tellsAll()) {
    show(fmt::format("\n{}New game. {} starts.\n", tallyOf(match),
                     labelOf(match.game().currentPlayer())),
         match.game());
  }
}

void Narrator::onLoad(const Match& match, const Game& previous) {
  keepDropped(previous);
  if (tellsAll()) {
    show(fmt::format("\nLoaded a game of {}.\n", counted(match.game().moveCount(), "move")),
         match.game());
  }
}

void Narrator::onBreakdown(const Match& match) {
  if (!tellsAll()) {  // A transcript ends with this anyway.
    keepDropped(match.game());
  }
}

void Narrator::onLeave(const Match& match) {
  const Game& game = match.game();
  if (screen_.detail() == Screen::Detail::JSON) {
    screen_.print(toDocument(game));
    screen_.print("\n");
  } else if (screen_.detail() == Screen::Detail::QUIET) {
    screen_.print(screen_.board(game));
    screen_.print(resultOf(game) + '\n');
  } else if (!game.isOver()) {
    screen_.print(resultOf(game) + ' ' + howToResume(game));
  }
}

void Narrator::show(std::string_view event, const Game& game) {
  screen_.print(event);
  screen_.print(screen_.board(game));
  if (game.isOver()) {
    screen_.print(resultOf(game) + '\n');
  }
}

void Narrator::keepDropped(const Game& game) {
  if (!game.isOver() && game.moveCount() > 0) {
    screen_.say("Leaving an unfinished game. " + howToResume(game));
  }
}

std::string Narrator::howToResume(const Game& game) {
  const Launcher launcher = launcher_();
  std::string flags = launcher.takesGame ? resumeFlags(game) : "";
  std::string saved;
  if (screen_.isTerminal() && flags.size() > kLongestCopiedCommand) {
    try {
      const std::filesystem::path file = saveUnderNewName(game);
      saved = fmt::format("Saved to {}. ", quotedPath(file));
      flags = " --load " + shellQuoted(file.native());
    } catch (const Refusal& refusal) {
      screen_.warn(refusal.what());  // The long command is then the only record.
    }
  }
  return fmt::format("{} is to move.\n{}To resume:\n  {}{}\n", labelOf(game.currentPlayer()), saved,
                     launcher.command, flags);
}

}  // namespace connect4::cli
