#include "cli/options/game_setup.hpp"

#include <fmt/format.h>

#include <array>
#include <set>

#include "cli/exit_status.hpp"
#include "connect4/core/move_list.hpp"
#include "connect4/core/text.hpp"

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

/// `what` names the text in a message.
Reading readGiven(std::string_view what, auto read) try {
  return read();
} catch (const InvalidSetting&) {
  throw;
} catch (const FileError&) {
  throw;
} catch (const Refusal& refusal) {
  reject(what, refusal.what());
}

Reading readMovesFlag(const std::string& text, Conventions conventions) {
  conventions.mayHaveScore = false;  // Here a list may have any mix of separators.
  return readGiven("--moves", [&] { return readPosition(text, conventions); });
}

/// `source` names where the game came from.
void checkFlagsAgree(const GameOptions& options, const Reading& reading, std::string_view source) {
  const Game& game = reading.game;
  std::string_view flag = contradictedFlag(options, game.rules());
  const std::vector<Player> players = playersFrom(options, game.players());
  if (flag.empty() && reading.hasPlayers &&
      !std::ranges::equal(players, game.players(), {}, &Player::disc, &Player::disc)) {
    flag = "--discs";
  }
  if (flag.empty() && options.moves && (options.load || options.continues)) {
    Conventions conventions = conventionsFrom(options);
    conventions.rules = game.rules().values();
    const Game other = readMovesFlag(*options.moves, conventions).game;
    flag = std::ranges::equal(other.moves(), game.moves()) ? "" : "--moves";
  }
  if (!flag.empty()) {
    reject(flag, fmt::format("contradicts the game in {}; leave it out", source));
  }
}

Start startAt(Reading reading, const GameOptions& options, std::string_view source) {
  checkFlagsAgree(options, reading, source);
  Game game = std::move(reading.game);
  std::vector<Player> players = playersFrom(
      options, reading.hasPlayers ? game.players() : defaultPlayers(game.rules().players()));
  if (reading.hasSwappedDiscs) {
    std::swap(players[0].disc, players[1].disc);
  }
  if (players != game.players()) {
    game = withPlayers(game, std::move(players));
  }
  game = withBots(std::move(game), options.bots, reading.botSeats);
  Start start{options.load || options.continues
                  ? Match::loaded(std::move(game), std::move(reading.tally))
                  : Match{std::move(game)}};
  if (reading.isBoard) {
    start.match.disownMoves();
  }
  start.remark = reading.remark.empty() ? "" : reading.remark + '\n';
  return start;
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

Conventions conventionsFrom(const GameOptions& options) {
  Conventions conventions{ruleValuesFrom(options, Rules{}), options.zeroBased, options.first,
                          options.discs};
  if (conventions.discs.size() == 1) {
    conventions.discs.push_back(defaultPlayer(1).disc);
  }
  std::erase(conventions.discs, "");
  try {
    options.first.empty() ? void() : checkFirst(options.first, options.discs);
  } catch (const Refusal& refusal) {
    reject("--first", refusal.what());
  }
  return conventions;
}

std::string_view contradictedFlag(const GameOptions& options, const Rules& rules) {
  const Rules::Values values = ruleValuesFrom(options, rules);
  const auto checks = std::to_array<std::pair<std::string_view, bool>>(
      {{"--rows", values.rows == rules.rows()},
       {"--cols", values.columns == rules.columns()},
       {"--connect", values.connect == rules.connect()},
       {"--players", values.players == rules.players()}});
  const auto* const failed =
      std::ranges::find(checks, false, [](const auto& check) { return check.second; });
  return failed == checks.end() ? "" : failed->first;
}

Start startFrom(const GameOptions& options) try {
  const Conventions conventions = conventionsFrom(options);
  if (options.operand && (options.moves || options.load || options.continues)) {
    throw UsageError("give one position: an operand, --moves, --load or --continue");
  }
  if (options.continues) {
    if (options.load) {
      reject("--continue", "give either this or --load");
    }
    const std::shared_ptr<KeptGame> kept = KeptGame::claimLatest();
    if (!kept) {
      throw Refusal("there is no game to continue, unless it is open in another window");
    }
    Start start =
        startAt(loadPosition(kept->path(), conventions), options, quotedPath(kept->path()));
    start.kept = kept;
    return start;
  }
  if (options.load || options.operand == "-") {
    const std::filesystem::path file = expandHome(options.load.value_or("-"));
    return startAt(loadPosition(file, conventions), options, quotedPath(file));
  }
  if (const std::optional<std::string>& operand = options.operand) {
    const std::string name = '\'' + excerpt(*operand, 60) + '\'';
    return startAt(readGiven(name, [&] { return readOperand(*operand, conventions); }), options,
                   name);
  }
  return startAt(options.moves ? readMovesFlag(*options.moves, conventions)
                               : Reading{{Game{rulesFrom(options)}}},
                 options, "--moves");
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
