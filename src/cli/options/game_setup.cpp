#include "cli/options/game_setup.hpp"

#include <fmt/format.h>

#include <array>
#include <set>

#include "cli/exit_status.hpp"
#include "cli/storage/game_file.hpp"
#include "connect4/core/move_list.hpp"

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

Rules::Values ruleValuesFrom(const GameOptions& options, const Rules& fallback) {
  return {.rows = options.board.rows.value_or(fallback.rows()),
          .columns = options.board.columns.value_or(fallback.columns()),
          .connect = options.board.connect.value_or(fallback.connect()),
          .players = options.players.value_or(fallback.players())};
}

/// Seats past the end of the list keep what they have.
void assignList(std::string_view flag, const std::vector<std::string>& list,
                std::vector<Player>& players, std::string Player::* field) {
  if (list.size() > players.size()) {
    reject(flag, fmt::format("{} given for {} seats; --players {} makes room", list.size(),
                             players.size(), list.size()));
  }
  for (std::size_t seat = 0; seat < list.size(); ++seat) {
    players[seat].*field = list[seat];
  }
}

std::vector<Player> playersFrom(const GameOptions& options, std::vector<Player> players) {
  assignList("--names", options.names, players, &Player::name);
  assignList("--discs", options.discs, players, &Player::disc);
  std::set<int> taken;
  for (const auto [seat, level] : options.computers) {
    if (seat < 0 || seat >= std::ssize(players)) {
      reject("--computer", fmt::format("'{}={}' names no seat from 1 to {}", seat + 1,
                                       nameOf(level), players.size()));
    }
    if (!taken.insert(seat).second) {
      reject("--computer", fmt::format("seat {} is given twice; write SEAT=LEVEL", seat + 1));
    }
    players[seat].computer = level;
  }
  return players;
}

/// A bot that is given no seat takes the next of `usualSeats`, or else the second.
Game withBots(Game game, const std::vector<BotSeat>& bots, std::span<const int> usualSeats = {}) {
  std::vector<Player> players = game.players();
  for (int index = 0; const BotSeat& bot : bots) {
    const int seat = bot.seat.value_or(index < std::ssize(usualSeats) ? usualSeats[index] : 1);
    if (seat < 0 || seat >= std::ssize(players)) {
      reject("--bot", fmt::format("there is no seat {}, only 1 to {}", seat + 1, players.size()));
    }
    if (!players[seat].isHuman()) {
      reject("--bot", fmt::format("seat {} has a program already; write SEAT=BOT", seat + 1));
    }
    players[seat].bot = index++;
  }
  return bots.empty() ? std::move(game) : withPlayers(game, std::move(players));
}

Game afterMoves(Game game, const std::optional<std::string>& list) try {
  const std::vector<int> columns = parseMoveList(list.value_or("-"), game.rules());
  return replay(std::move(game), columns);
} catch (const Refusal& refusal) {
  reject("--moves", refusal.what());
}

void checkFlagsAgree(const GameOptions& options, const Game& saved,
                     const std::filesystem::path& file) {
  const auto check = [&](std::string_view flag, bool agrees) {
    if (!agrees) {
      reject(flag, fmt::format("contradicts the game in {}; leave it out", quotedPath(file)));
    }
  };
  const Rules::Values values = ruleValuesFrom(options, saved.rules());
  check("--rows", values.rows == saved.rules().rows());
  check("--cols", values.columns == saved.rules().columns());
  check("--connect", values.connect == saved.rules().connect());
  check("--players", values.players == saved.rules().players());

  const std::vector<Player> players = playersFrom(options, saved.players());
  check("--discs", std::ranges::equal(players, saved.players(), {}, &Player::disc, &Player::disc));
  check("--moves",
        !options.moves || std::ranges::equal(afterMoves(Game{saved.rules()}, options.moves).moves(),
                                             saved.moves()));
}

Match loadedMatch(const GameOptions& options, const std::filesystem::path& file) {
  auto [game, tally, botSeats] = loadGame(file);
  checkFlagsAgree(options, game, file);
  if (std::vector<Player> players = playersFrom(options, game.players());
      players != game.players()) {
    game = withPlayers(game, std::move(players));
  }
  return Match::loaded(withBots(std::move(game), options.bots, botSeats), std::move(tally));
}

std::mt19937_64 randomFrom(const std::optional<std::string>& seed) {
  if (!seed) {
    return std::mt19937_64(std::chrono::system_clock::now().time_since_epoch().count());
  }
  std::seed_seq digits(seed->begin() + (*seed == "0" ? 1 : 0), seed->end());
  return std::mt19937_64{digits};
}

}  // namespace

Rules rulesFrom(const GameOptions& options) try {
  return Rules{ruleValuesFrom(options, Rules{})};
} catch (const InvalidSetting& error) {
  reject(error);
}

Start startFrom(const GameOptions& options) try {
  if (options.continues) {
    if (options.load) {
      reject("--continue", "give either this or --load");
    }
    const std::shared_ptr<KeptGame> kept = KeptGame::claimLatest();
    if (!kept) {
      throw Refusal("there is no game to continue, unless it is open in another window");
    }
    return {loadedMatch(options, kept->path()), kept};
  }
  if (options.load) {
    return {loadedMatch(options, expandHome(*options.load))};
  }
  const Rules rules = rulesFrom(options);
  Game game{rules, playersFrom(options, defaultPlayers(rules.players()))};
  return {Match{afterMoves(withBots(std::move(game), options.bots), options.moves)}};
} catch (const InvalidSetting& error) {
  reject(error);
}

Computer::Options computerFrom(const EngineOptions& options, const std::vector<BotSeat>& bots) {
  Computer::Options computer{
      .engine = {.threads = static_cast<unsigned>(options.threads.value_or(0)),
                 .memoryBytes = static_cast<std::size_t>(options.megabytes.value_or(0)) << 20U,
                 .useBook = !options.noBook},
      .random = randomFrom(options.seed)};
  bots::TimeControl& time = computer.time;
  time.perMove = Seconds{options.thinkSeconds.value_or(time.perMove.count())};
  time.reserve = Seconds{options.reserveSeconds.value_or(time.reserve.count())};
  std::ranges::transform(bots, std::back_inserter(computer.bots), &BotSeat::command);
  return computer;
}

}  // namespace connect4::cli
