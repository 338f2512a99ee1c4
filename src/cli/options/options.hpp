#pragma once

#include <array>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "connect4/core/player.hpp"

// The command line as checked values: one struct for each subcommand, made of shared parts.
// What is empty was not given.
namespace connect4::cli {

struct BoardOptions {
  std::optional<int> rows;
  std::optional<int> columns;
  std::optional<int> connect;
};

struct ComputerSeat {
  int seat;
  Level level;
};

struct BotSeat {
  std::optional<int> seat;
  std::string command;
};

struct GameOptions {
  BoardOptions board;
  std::optional<int> players;
  std::vector<std::string> names;
  std::vector<std::string> discs;
  std::vector<ComputerSeat> computers;
  std::vector<BotSeat> bots;
  bool zeroBased = false;
  std::string first;
  /// Still text, since how a position is read depends on the other flags.
  std::optional<std::string> moves;
  std::optional<std::string> load;
  /// A position, or else a file.
  std::optional<std::string> operand;
  bool continues = false;

  bool hasPosition() const { return moves || load || operand || continues; }
};

inline constexpr double kMaxThinkSeconds = 86'400;

struct EngineOptions {
  std::optional<double> thinkSeconds;
  std::optional<double> reserveSeconds;
  /// Digits without leading zeros, so that it may be of any length.
  std::optional<std::string> seed;
  std::optional<int> threads;
  std::optional<int> megabytes;
  bool noBook = false;
};

struct ConsoleOptions {
  /// The name by which the program was started.
  std::string program;
  bool quiet = false;
  bool json = false;
  bool strict = false;
  bool plain = false;
  /// Empty for `auto`.
  std::optional<bool> color;
};

struct PlayOptions {
  GameOptions game;
  ConsoleOptions console;
  EngineOptions engine;
};

/// Of a subcommand that takes many positions.
struct ListOptions {
  /// Only the board, and how positions are written.
  GameOptions game;
  ConsoleOptions console;
  std::vector<std::string> positions;
};

struct SolveOptions : ListOptions {
  EngineOptions engine;
  bool all = false;
  bool weak = false;
};

struct ReplayOptions : ListOptions {};

/// Of a subcommand that has the computer look at one game.
struct AdviceOptions {
  GameOptions game;
  ConsoleOptions console;
  EngineOptions engine;
};

struct AnalyzeOptions : AdviceOptions {};
struct ReviewOptions : AdviceOptions {};

struct PuzzleOptions : AdviceOptions {
  std::optional<int> depth;
  std::optional<int> count;
};

struct HostOptions : PlayOptions {
  std::optional<std::string> listen;
  std::optional<int> port;
  std::optional<int> seat;
};

struct JoinOptions {
  ConsoleOptions console;
  std::string url;
  std::optional<std::string> name;
  std::optional<int> seat;
};

struct MatchOptions {
  BoardOptions board;
  ConsoleOptions console;
  EngineOptions engine;
  /// Each a level or a bot.
  std::array<std::string, 2> entrants;
  std::optional<int> games;
  std::optional<int> jobs;
  std::optional<std::string> record;
};

struct BotOptions {
  BoardOptions board;
  ConsoleOptions console;
  EngineOptions engine;
  Level level = Level::PERFECT;
};

using Options =
    std::variant<PlayOptions, AnalyzeOptions, ReviewOptions, PuzzleOptions, SolveOptions,
                 ReplayOptions, HostOptions, JoinOptions, MatchOptions, BotOptions>;

}  // namespace connect4::cli
