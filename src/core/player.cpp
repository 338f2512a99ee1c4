#include "connect4/core/player.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "connect4/core/errors.hpp"
#include "connect4/core/text.hpp"

namespace connect4 {
namespace {

using Setting = InvalidSetting::Setting;

struct LabelKind {
  Setting setting;
  std::string_view noun;
  int maxWidth;
  std::size_t maxBytes;  // Combining marks have no width, so width alone is no limit.
};

constexpr LabelKind kName{Setting::NAMES, "name", 40, 200};
constexpr LabelKind kDisc{Setting::DISCS, "disc", 4, 40};

// Full stops, middle dots and the blank Braille cell, after normalisation.
constexpr std::array<std::string_view, 8> kLikeEmptyCell{".",      "..",     "...",    "\u00b7",
                                                         "\u2219", "\u22c5", "\u30fb", "\u2800"};

[[noreturn]] void refuse(const LabelKind& kind, std::string_view label, std::string_view cause) {
  throw InvalidSetting(kind.setting,
                       fmt::format("the {} '{}' {}", kind.noun, excerpt(label), cause));
}

void checkLabel(const LabelKind& kind, std::string_view label) {
  if (label.size() > kind.maxBytes || baseWidth(label) > kind.maxWidth) {
    refuse(kind, label,
           fmt::format("is too long (at most {} cells wide and {} bytes)", kind.maxWidth,
                       kind.maxBytes));
  }
  if (!isPrintable(label)) {
    refuse(kind, label, "has control characters or is not UTF-8");
  }
  if (!isVisible(label)) {
    refuse(kind, label, label.empty() ? "is empty" : "is empty on a screen");
  }
  // Either would not survive the comma-separated list in the command that resumes a game.
  if (label.find(',') != std::string_view::npos) {
    refuse(kind, label, "has a comma");
  }
  if (trimmed(label) != label) {
    refuse(kind, label, "starts or ends with a space");
  }
}

}  // namespace

Level parseLevel(std::string_view name) {
  const auto* const found = std::ranges::find(kLevelNames, asciiLowercase(name));
  if (found == kLevelNames.end()) {
    throw Refusal(
        fmt::format("'{}' is not a level ({})", excerpt(name), fmt::join(kLevelNames, ", ")));
  }
  return static_cast<Level>(found - kLevelNames.begin());
}

Player defaultPlayer(int seat) {
  const std::string number = std::to_string(seat + 1);
  const std::optional<std::string_view> colorName = nameOf(colorOf(seat));
  return {.name = "Player " + number,
          .color = colorOf(seat),
          .disc = colorName ? std::string(1, colorName->front()) : number};
}

std::vector<Player> defaultPlayers(int count) {
  static const std::array kFirst{defaultPlayer(0), defaultPlayer(1)};
  std::vector<Player> players;
  players.reserve(count);
  for (int seat = 0; seat < count; ++seat) {
    players.push_back(seat < std::ssize(kFirst) ? kFirst.at(seat) : defaultPlayer(seat));
  }
  return players;
}

bool hasHuman(std::span<const Player> players) {
  return std::ranges::any_of(players, &Player::isHuman);
}

void checkName(std::string_view name) { checkLabel(kName, name); }

void checkPlayers(std::span<const Player> players) {
  std::set<std::string> discs;
  for (int seat = 0; const Player& player : players) {
    if (player.color != colorOf(seat++)) {
      throw InvalidSetting(Setting::PLAYERS, "players must sit in the order of their colours");
    }
    checkName(player.name);
    checkLabel(kDisc, player.disc);
    const std::string look{trimmed(normalized(player.disc))};
    if (std::ranges::find(kLikeEmptyCell, look) != kLikeEmptyCell.end()) {
      refuse(kDisc, player.disc, "looks like an empty cell");
    }
    if (!discs.insert(look).second) {
      refuse(kDisc, player.disc, "is used by two players");
    }
  }
}

}  // namespace connect4
