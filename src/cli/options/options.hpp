#pragma once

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

struct GameOptions {
  BoardOptions board;
  std::optional<int> players;
  std::vector<std::string> names;
  std::vector<std::string> discs;
  std::vector<ComputerSeat> computers;
  /// Still text, since how a list is read depends on the board.
  std::optional<std::string> moves;
  std::optional<std::string> load;
};

inline constexpr double kMaxThinkSeconds = 86'400;

struct EngineOptions {
  std::optional<double> thinkSeconds;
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
  /// Empty for `auto`.
  std::optional<bool> color;
};

struct PlayOptions {
  GameOptions game;
  ConsoleOptions console;
  EngineOptions engine;
};

struct SolveOptions {
  BoardOptions board;
  ConsoleOptions console;
  EngineOptions engine;
  bool all = false;
  bool weak = false;
  std::vector<std::string> positions;
};

struct ReviewOptions {
  GameOptions game;
  ConsoleOptions console;
  EngineOptions engine;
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

using Options = std::variant<PlayOptions, SolveOptions, ReviewOptions, HostOptions, JoinOptions>;

}  // namespace connect4::cli
