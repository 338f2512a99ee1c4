#include "connect4/cli/settings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "connect4/cli/exit_status.hpp"
#include "connect4/cli/game_file.hpp"
#include "connect4/core/move_list.hpp"
#include "connect4/core/text.hpp"
#include "connect4/core/words.hpp"

namespace connect4::cli {
namespace {

[[noreturn]] void reject(std::string_view flag, std::string_view cause) {
  throw UsageError(fmt::format("{}: {}", flag, cause));
}

[[noreturn]] void reject(const InvalidSetting& error) {
  constexpr std::array kFlagOfSetting{"--rows",    "--cols",  "--connect",
                                      "--players", "--names", "--discs"};
  throw UsageError(fmt::format("{}; change {}", error.what(),
                               kFlagOfSetting.at(static_cast<int>(error.setting()))));
}

int numberFrom(std::string_view flag, const Arguments::Text& text, int fallback) {
  const std::optional<int> number = text ? parseDecimal(trimmed(*text)) : fallback;
  if (!number) {
    reject(flag, fmt::format("'{}' is not a positive whole number", excerpt(text.value_or(""))));
  }
  return *number;
}

Rules::Values ruleValuesFrom(const Arguments& arguments, const Rules& fallback) {
  return {.rows = numberFrom("--rows", arguments.rows, fallback.rows()),
          .columns = numberFrom("--cols", arguments.cols, fallback.columns()),
          .connect = numberFrom("--connect", arguments.connect, fallback.connect()),
          .players = numberFrom("--players", arguments.players, fallback.players())};
}

/// Seats past the end of the list keep what they have.
void assignList(std::string_view flag, const Arguments::Text& list, std::vector<Player>& players,
                std::string Player::*field) {
  if (!list) {
    return;
  }
  const auto count = std::ranges::count(*list, ',') + 1;
  if (count > std::ssize(players)) {
    reject(flag, fmt::format("{} given for {} seats; --players {} makes room", count,
                             players.size(), count));
  }
  std::string_view rest = *list;
  for (int seat = 0; seat < count; ++seat) {
    const std::size_t comma = rest.find(',');
    players[seat].*field = trimmed(rest.substr(0, comma));
    rest.remove_prefix(comma + 1);
  }
}

std::vector<Player> playersFrom(const Arguments& arguments, std::vector<Player> players) {
  assignList("--names", arguments.names, players, &Player::name);
  assignList("--discs", arguments.discs, players, &Player::disc);
  return players;
}

Game afterMoves(Game game, const Arguments::Text& list) try {
  const std::vector<int> columns = parseMoveList(list.value_or("-"), game.rules());
  return replay(std::move(game), columns);
} catch (const Refusal& refusal) {
  reject("--moves", refusal.what());
}

void checkFlagsAgree(const Arguments& arguments, const Game& saved, const std::string& file) {
  const auto check = [&](std::string_view flag, bool agrees) {
    if (!agrees) {
      reject(flag, fmt::format("contradicts the game in {}; leave it out", quotedPath(file)));
    }
  };
  const Rules::Values values = ruleValuesFrom(arguments, saved.rules());
  check("--rows", values.rows == saved.rules().rows());
  check("--cols", values.columns == saved.rules().columns());
  check("--connect", values.connect == saved.rules().connect());
  check("--players", values.players == saved.rules().players());

  const std::vector<Player> players = playersFrom(arguments, saved.players());
  const auto sameIn = [&](auto field) {
    return std::ranges::equal(players, saved.players(), {}, field, field);
  };
  check("--names", sameIn(&Player::name));
  check("--discs", sameIn(&Player::disc));
  check("--moves", !arguments.moves ||
                       std::ranges::equal(afterMoves(Game{saved.rules()}, arguments.moves).moves(),
                                          saved.moves()));
}

std::string_view environment(const char* name) {
  const char* const value = std::getenv(name);
  return value ? value : "";
}

}  // namespace

Rules rulesFrom(const Arguments& arguments) try {
  return Rules{ruleValuesFrom(arguments, Rules{})};
} catch (const InvalidSetting& error) {
  reject(error);
}

Game gameFrom(const Arguments& arguments) {
  if (arguments.load) {
    Game saved = loadGame(expandHome(*arguments.load));
    checkFlagsAgree(arguments, saved, *arguments.load);
    return saved;
  }
  const Rules rules = rulesFrom(arguments);
  try {
    return afterMoves(Game{rules, playersFrom(arguments, defaultPlayers(rules.players()))},
                      arguments.moves);
  } catch (const InvalidSetting& error) {
    reject(error);
  }
}

Screen::Style styleFrom(const Arguments& arguments, const Output& out) {
  const std::string when = asciiLowercase(arguments.color.value_or("auto"));
  if (when != "auto" && when != "always" && when != "never") {
    reject("--color", fmt::format("'{}' is not auto, always or never", excerpt(when)));
  }
  const bool canEscape = out.isTerminal() && environment("TERM") != "dumb";
  Screen::Style style{
      .color = when == "auto" ? canEscape && environment("NO_COLOR").empty() : when == "always",
      .canRedraw = canEscape};
  if (arguments.json) {
    style.detail = Screen::Detail::JSON;
  } else if (arguments.quiet) {
    style.detail = Screen::Detail::QUIET;
  }
  return style;
}

}  // namespace connect4::cli
