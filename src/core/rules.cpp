#include "connect4/core/rules.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string_view>

#include "connect4/core/errors.hpp"

namespace connect4 {
namespace {

using Setting = InvalidSetting::Setting;

void checkRange(Setting setting, std::string_view noun, int value, int low, int high) {
  if (value < low || value > high) {
    throw InvalidSetting(setting,
                         fmt::format("the number of {} must be from {} to {}", noun, low, high));
  }
}

}  // namespace

Rules::Rules(Values values) : values_(values) {
  checkRange(Setting::ROWS, "rows", rows(), 1, kMaxSide);
  checkRange(Setting::COLUMNS, "columns", columns(), 1, kMaxSide);
  checkRange(Setting::PLAYERS, "players", players(), 2, kMaxPlayers);
  if (cells() == 1) {
    throw InvalidSetting(Setting::COLUMNS, "nobody can win on a board of one cell");
  }
  if (connect() < 2) {
    throw InvalidSetting(Setting::CONNECT, "a winning line needs at least 2 discs");
  }
  if (const int longerSide = std::max(rows(), columns()); connect() > longerSide) {
    throw InvalidSetting(
        Setting::CONNECT,
        fmt::format("nobody can win, as the longest line on this board has {} cells", longerSide));
  }
  if (players() > cells()) {
    throw InvalidSetting(Setting::PLAYERS,
                         fmt::format("{} players cannot share {} cells", players(), cells()));
  }
}

}  // namespace connect4
