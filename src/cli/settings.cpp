#include "connect4/cli/settings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdlib>
#include <set>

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

Engine::Seconds thinkTimeFrom(std::string_view text) {
  constexpr double kDay = 86'400;
  double seconds = 0;
  const char* const end = text.data() + text.size();
  const bool isNumber =
      std::from_chars(text.data(), end, seconds, std::chars_format::fixed).ptr == end;
  if (const bool inRange = seconds > 0 && seconds <= kDay; !isNumber || !inRange) {
    reject("--think", fmt::format("'{}' is not a number of seconds such as 2 or 0.5, up to {}",
                                  excerpt(text), kDay));
  }
  return Engine::Seconds{seconds};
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
    players[seat].*field = trimmed(takeUntil(',', rest));
  }
}

void assignComputers(const Arguments::Texts& seats, std::vector<Player>& players) try {
  std::set<int> taken;
  for (const std::string_view text : seats) {
    const std::size_t equals = text.find('=');
    const bool hasSeat = equals != std::string_view::npos;
    const int seat = hasSeat ? parseDecimal(text.substr(0, equals)).value_or(0) : 2;
    if (seat < 1 || seat > std::ssize(players)) {
      throw Refusal(fmt::format("'{}' names no seat from 1 to {}", excerpt(text), players.size()));
    }
    if (!taken.insert(seat).second) {
      throw Refusal(fmt::format("seat {} is given twice; write SEAT=LEVEL", seat));
    }
    players[seat - 1].computer = parseLevel(hasSeat ? text.substr(equals + 1) : text);
  }
} catch (const Refusal& refusal) {
  reject("--computer", refusal.what());
}

std::vector<Player> playersFrom(const Arguments& arguments, std::vector<Player> players) {
  assignList("--names", arguments.names, players, &Player::name);
  assignList("--discs", arguments.discs, players, &Player::disc);
  assignComputers(arguments.computer, players);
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
  check("--computer", sameIn(&Player::computer));
  check("--moves", !arguments.moves ||
                       std::ranges::equal(afterMoves(Game{saved.rules()}, arguments.moves).moves(),
                                          saved.moves()));
}

std::string_view environment(const char* name) {
  const char* const value = std::getenv(name);
  return value ? value : "";
}

}  // namespace

std::optional<int> boundedFrom(std::string_view flag, const Arguments::Text& text, int least,
                               int most) {
  if (!text) {
    return std::nullopt;
  }
  const int number = numberFrom(flag, text, 0);
  if (number < least || number > most) {
    reject(flag, fmt::format("must be from {} to {}", least, most));
  }
  return number;
}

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

Screen::Style styleFrom(const Arguments& arguments, const Output& out, const Output& err) {
  const std::string when = asciiLowercase(arguments.color.value_or("auto"));
  if (when != "auto" && when != "always" && when != "never") {
    reject("--color", fmt::format("'{}' is not auto, always or never", excerpt(when)));
  }
  const bool isDumb = environment("TERM") == "dumb";
  const bool canEscape = out.isTerminal() && !isDumb;
  Screen::Style style{
      .color = when == "auto" ? canEscape && environment("NO_COLOR").empty() : when == "always",
      .canRedraw = canEscape,
      .canShowStatus = err.isTerminal() && !isDumb};
  if (arguments.json) {
    style.detail = Screen::Detail::JSON;
  } else if (arguments.quiet) {
    style.detail = Screen::Detail::QUIET;
  }
  return style;
}

Engine::Options engineOptionsFrom(const Arguments& arguments) {
  Engine::Options options{
      .threads =
          static_cast<unsigned>(boundedFrom("--threads", arguments.threads, 1, 1024).value_or(0)),
      .memoryBytes = static_cast<std::size_t>(
                         boundedFrom("--memory", arguments.memory, 2, 1 << 20).value_or(0))
                     << 20U,
      .useBook = !arguments.noBook};
  if (arguments.think) {
    options.thinkTime = thinkTimeFrom(trimmed(*arguments.think));
  }
  return options;
}

std::mt19937_64 randomFrom(const Arguments& arguments) {
  if (!arguments.seed) {
    return std::mt19937_64(std::chrono::system_clock::now().time_since_epoch().count());
  }
  // The digits themselves are the seed, so that it may be of any length.
  numberFrom("--seed", arguments.seed, 0);
  std::string_view digits = trimmed(*arguments.seed);
  digits.remove_prefix(std::min(digits.find_first_not_of('0'), digits.size()));
  std::seed_seq seed(digits.begin(), digits.end());
  return std::mt19937_64{seed};
}

}  // namespace connect4::cli
