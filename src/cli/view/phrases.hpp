#pragma once

#include <climits>
#include <string>
#include <string_view>

#include "cli/view/palette.hpp"
#include "play/lobby.hpp"

namespace connect4::cli {

/// "1 move", "2 moves".
std::string counted(long long count, std::string_view noun);
/// "Red", or the disc where it is not the colour's own letter.
std::string sideOf(const Player& player);
/// Cut, with dots, where it is wider than `width`.
std::string fitted(std::string_view text, int width);
/// Breaks text into lines, at spaces where it can.
std::vector<std::string> wrapped(std::string_view text, int width);
/// The same as one text. A width of 0 is no limit.
std::string wrappedText(std::string_view text, int width);

/// How players are spoken of.
struct Voice {
  /// A computer that was given no name is "Hard computer".
  bool callsByLevel = false;
  bool color = false;
  /// A wider name is cut.
  int nameWidth = INT_MAX;
};

/// What `say(voice)` returns with names just short enough for it to fit in `width`.
std::string sayWithin(int width, Voice voice, auto say) {
  constexpr int kLongestName = 40;
  constexpr int kShortestName = 4;
  for (voice.nameWidth = kLongestName;
       voice.nameWidth > kShortestName && widthOf(say(voice)) > width;) {
    --voice.nameWidth;
  }
  return say(voice);
}

std::string nameOf(const Player& player, Voice voice);
/// "Player 1 (Red)".
std::string labelOf(const Player& player, Voice voice = {});
/// Who won, or that nobody has.
std::string resultOf(const Game& game, Voice voice = {});
/// One line, which counts the current game if it is over.
std::string tallyOf(const Match& match, Voice voice);
/// A change in a sentence or two.
std::string summaryOf(const Change& change, const Game& game, Voice voice);
/// What stands above the board after a change.
std::string headingOf(const Change& change, const Match& match, Voice voice);
/// What the game is waiting for, as the prompt says it. `lobby` is null in a local game.
std::string waitingFor(const Game& game, const Lobby* lobby, Voice voice = {});
/// How to play, in a line.
std::string welcome(bool hasArrowKeys, const Lobby* lobby);

}  // namespace connect4::cli
