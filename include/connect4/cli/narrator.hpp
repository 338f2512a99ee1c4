#pragma once

#include <functional>
#include <string>
#include <utility>

#include "connect4/cli/screen.hpp"
#include "connect4/play/match.hpp"

namespace connect4::cli {

/// Tells what happens in a match, in as much detail as the screen asks for.
class Narrator final : public MatchListener {
 public:
  /// The command that resumes a game at this moment, ready for a shell.
  struct Launcher {
    std::string command;
    /// Whether the game itself must be added to the command.
    bool takesGame = true;
  };

  Narrator(Screen& screen, std::function<Launcher()> launcher)
      : screen_(screen), launcher_(std::move(launcher)) {}

  void onStart(const Match& match);
  void onMove(const Match& match) override {
    if (tellsAll()) {
      showMove(match.game());
    }
  }
  void onStep(const Match& match, int steps) override;
  void onRematch(const Match& match, const Game& previous) override;
  void onLoad(const Match& match, const Game& previous) override;
  void onCatchUp(const Match& match) override { onStart(match); }
  /// The game is about to be left through no wish of the person's.
  void onBreakdown(const Match& match);
  void onLeave(const Match& match);

 private:
  bool tellsAll() const { return screen_.detail() == Screen::Detail::TRANSCRIPT; }
  void show(std::string_view event, const Game& game);
  void showMove(const Game& game);
  void keepDropped(const Game& game);
  std::string howToResume(const Game& game);

  Screen& screen_;
  std::function<Launcher()> launcher_;
};

}  // namespace connect4::cli
