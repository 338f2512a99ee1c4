#include "cli/storage/resume.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "connect4/core/document.hpp"
#include "connect4/core/move_list.hpp"

namespace connect4::cli {
namespace {

std::string listOf(const std::vector<Player>& players, std::string Player::* field) {
  std::string list;
  for (const Player& player : players) {
    list += (list.empty() ? "" : ",") + player.*field;
  }
  return list;
}

template <class T>
std::string flagIfGiven(std::string_view flag, const std::optional<T>& value) {
  return value ? fmt::format(" {} {}", flag, shellQuoted(fmt::to_string(*value))) : "";
}

/// All that changes play and that a saved game does not hold.
std::string settingsOf(const Launcher& launcher, const Game& game) {
  const EngineOptions& options = launcher.engine;
  std::string flags =
      flagIfGiven("--think", options.thinkSeconds) +
      flagIfGiven("--reserve", options.reserveSeconds) + flagIfGiven("--seed", options.seed) +
      flagIfGiven("--threads", options.threads) + flagIfGiven("--memory", options.megabytes) +
      (options.noBook ? " --no-book" : "");
  for (const Player& player : game.players()) {
    if (player.bot && !launcher.bots.empty()) {
      flags += fmt::format(" --bot {}={}", seatOf(player.color) + 1,
                           shellQuoted(launcher.bots.at(*player.bot).command));
    }
  }
  return flags;
}

}  // namespace

std::string shellQuoted(std::string_view word) {
  const auto isPlain = [](char c) {
    return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') ||
           std::string_view("_-+,./:@").find(c) != std::string_view::npos;
  };
  if (!word.empty() && std::ranges::all_of(word, isPlain)) {
    return std::string(word);
  }
  std::string quoted = "'";
  for (const char c : word) {
    // Outside the quotes, since fish reads a backslash inside them as an escape.
    quoted += c == '\'' || c == '\\' ? fmt::format("'\\{}'", c) : std::string(1, c);
  }
  return quoted + '\'';
}

std::string gameFlags(const Game& game) {
  std::string flags;
  const auto add = [&](std::string_view flag, const auto& value, const auto& usual) {
    if (value != usual) {
      flags += fmt::format(" {} {}", flag, shellQuoted(fmt::to_string(value)));
    }
  };
  const Rules& rules = game.rules();
  const Rules classic;
  add("--rows", rules.rows(), classic.rows());
  add("--cols", rules.columns(), classic.columns());
  add("--connect", rules.connect(), classic.connect());
  add("--players", rules.players(), classic.players());

  const std::vector<Player> usual = defaultPlayers(rules.players());
  add("--names", listOf(game.players(), &Player::name), listOf(usual, &Player::name));
  add("--discs", listOf(game.players(), &Player::disc), listOf(usual, &Player::disc));
  for (const Player& player : game.players()) {
    if (player.computer) {
      flags += fmt::format(" --computer {}={}", seatOf(player.color) + 1, nameOf(*player.computer));
    }
  }
  add("--moves", formatMoveList(game), "-");
  // Linux gives a program no word longer than 128 KiB.
  return flags.size() <= 100'000
             ? flags
             : fmt::format(" --load /dev/fd/3 3<<'END'\n{}\nEND", toDocument(game));
}

std::string Launcher::play(const Game& game) const {
  return shellQuoted(program) + settingsOf(*this, game);
}

std::string Launcher::host(const Game& game, int seat) const {
  return shellQuoted(program) + " host" + flagIfGiven("--listen", listen) +
         flagIfGiven("--port", port) + (seat > 0 ? fmt::format(" --seat {}", seat + 1) : "") +
         settingsOf(*this, game);
}

std::string Launcher::join(std::string_view url) const {
  return fmt::format("{} join {}", shellQuoted(program), shellQuoted(url));
}

}  // namespace connect4::cli
