#pragma once

#include <array>

#include "arena/accuracy.hpp"
#include "bots/bot.hpp"

// Of the two entrants of a match, A is 0 and B is 1.
namespace connect4::arena {

struct PlayedGame {
  /// Counted from 0. A has the first seat in the even ones.
  int number;
  Game game;
  int openingLength;
  /// The entrant to move has failed.
  std::optional<bots::BotFailure> forfeit;
  /// By entrant, for the moves that were made.
  std::array<Seconds, 2> time{};
  /// Empty where moves are not judged.
  std::optional<std::vector<Mistake>> mistakes;

  int entrantIn(int seat) const { return (seat + number) % 2; }
};

struct Results {
  int wins = 0;
  int draws = 0;
  int losses = 0;
};

/// How one entrant has done.
struct Standing {
  std::array<Results, 2> bySeat;
  int forfeits = 0;
  int moves = 0;
  Seconds time{};
  int judgedMoves = 0;
  int mistakes = 0;
  /// The worst first.
  std::vector<Mistake> worst;

  Results total() const;
  /// The share of its moves that kept the outcome.
  std::optional<double> accuracy() const;
};

/// How much stronger an entrant is than the other, with a 95% interval.
struct Elo {
  double difference;
  double low;
  double high;
};

/// Always finite. Needs at least one game.
Elo eloOf(const Results& results);

struct Standings {
  void add(const PlayedGame& played);

  int games = 0;
  std::array<Standing, 2> entrants;
};

}  // namespace connect4::arena
