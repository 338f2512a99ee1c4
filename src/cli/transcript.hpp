#pragma once

#include "cli/screen.hpp"
#include "cli/view/phrases.hpp"

namespace connect4::cli {

/// Prints one board after another.
class Transcript final : public Screen {
 public:
  /// `lobby` is null in a local game.
  Transcript(Console& console, const Match& match, const Lobby* lobby)
      : console_(console), match_(match), lobby_(lobby) {}

  void show(const Change& change, bool isHurried) override;
  void tell(std::string_view text) override { console_.say(text); }
  void notify(std::string_view text) override { console_.printError(text); }
  Line readLine() override {
    return console_.style().isInteractive ? prompt() : console_.readLine({});
  }
  void wait(std::string_view task) override { console_.wait(task, {}); }

 private:
  Line prompt();

  Console& console_;
  const Match& match_;
  const Lobby* lobby_;
};

}  // namespace connect4::cli
