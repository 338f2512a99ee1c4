#pragma once

#include <list>
#include <map>
#include <mutex>
#include <variant>

#include "arena/openings.hpp"
#include "arena/standings.hpp"
#include "system/background.hpp"

namespace connect4::arena {

/// A level of our own engine, or a bot's command.
using Entrant = std::variant<Level, std::string>;

struct Settings {
  Rules rules;
  std::array<Entrant, 2> entrants;
  int games = 100;
  /// How many games are played at once.
  unsigned jobs = 1;
  bots::TimeControl time;
  Engine::Options engine;
  std::mt19937_64 random;
};

/// Plays a match in the background. Each job has its own cores, engines and bots, so that no game
/// takes time from another. Destroying it stops the games that are under way.
class Arena {
 public:
  /// `poller` is woken whenever a game has ended.
  Arena(const Settings& settings, const Poller& poller);

  /// Throws what a job has thrown, such as `CannotStart`.
  bool isDone();
  /// The games that have ended since the last call, in order: one waits for all before it, unless
  /// `isLastCall`.
  std::vector<PlayedGame> takeGames(bool isLastCall = false);

 private:
  struct Pairing {
    int number;
    Game opening;
    std::uint64_t seed;
  };

  void work(unsigned job, const std::stop_token& stop);
  std::optional<Pairing> nextPairing();

  Settings settings_;
  const Poller& poller_;

  std::mutex mutex_;
  Openings openings_;
  Game opening_;
  int started_ = 0;
  int taken_ = 0;
  std::map<int, PlayedGame> ended_;
  std::list<Background<void>> jobs_;
};

}  // namespace connect4::arena
