#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "connect4/core/color.hpp"

namespace connect4 {

/// How well a computer plays.
enum class Level { EASY, MEDIUM, HARD, PERFECT, RANDOM };

inline constexpr std::array<std::string_view, 5> kLevelNames{"easy", "medium", "hard", "perfect",
                                                             "random"};

constexpr std::string_view nameOf(Level level) { return kLevelNames[static_cast<int>(level)]; }
/// Ignores letter case. Throws `Refusal`.
Level parseLevel(std::string_view name);

struct Player {
  std::string name;
  Color color{};
  /// The symbol that stands for this player on the board.
  std::string disc;
  /// Both are empty for a human.
  std::optional<Level> computer;
  /// Which of the programs on the command line plays. It is never saved, so no file can start one.
  std::optional<int> bot;

  bool isHuman() const { return !computer && !bot; }
  bool operator==(const Player&) const = default;
};

/// "Player 1" with disc "R", and so on. Seats past the named colours use their number as a disc.
Player defaultPlayer(int seat);
std::vector<Player> defaultPlayers(int count);

bool hasHuman(std::span<const Player> players);

/// Throws `InvalidSetting` unless the name is safe to print and fits in a `--names` list.
void checkName(std::string_view name);
/// Throws `InvalidSetting` unless colours follow the seats, names pass `checkName`, and the discs
/// can be told from each other and from an empty cell.
void checkPlayers(std::span<const Player> players);

}  // namespace connect4
