#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "engine/estimate/forecast.hpp"

namespace connect4::estimate {

/// How a position ends, where the search need look no further.
struct Verdict {
  /// `PRESUMED` rests on a move that was never tried, or on a player's choice between two winners.
  enum class Kind : std::uint8_t { OPEN, PRESUMED, PROVEN };
  static constexpr int kNobody = 255;

  Kind kind = Kind::OPEN;
  std::uint8_t winner = kNobody;
  /// The most moves, of all players, that a win takes.
  std::uint16_t moves = 0;

  static Verdict win(int seat, int moves) {
    return {Kind::PROVEN, static_cast<std::uint8_t>(seat), static_cast<std::uint16_t>(moves)};
  }
  static Verdict draw() { return {Kind::PROVEN}; }

  bool isOpen() const { return kind == Kind::OPEN; }
  bool isWinFor(int seat) const { return winner == seat; }
  bool isLossFor(int seat) const { return winner != seat && winner != kNobody; }
  Forecast forecast(int players) const {
    return winner == kNobody ? Forecast::draw(players) : Forecast{winner, 1};
  }
};

/// What a search tells the player who moved into its position.
struct Report {
  /// Their share of the points.
  float value;
  Verdict verdict;
  /// How much it should count against what was reported before.
  float weight = 1;
};

/// A move, as its maker sees it.
struct Edge {
  float value = 0;
  float prior = 0;
  std::uint32_t visits = 0;
  /// Counts its moves from before this one.
  Verdict verdict;
  std::uint16_t column = 0;
  /// The threads that are below it now.
  std::uint8_t searchers = 0;
  bool hasValue = false;

  void take(Report report);
  /// Counts the next few visits, at most `most`, and returns their number. The more a move has
  /// had, the more it gets at once, so that threads seldom meet near the root.
  std::uint32_t book(std::uint32_t most);
};

/// The move that most deserves the next visit (the PUCT rule). `value` is the mover's. A draw
/// needs no visit, unless a mean of the visits must show how often it is chosen.
Edge& select(std::span<Edge> edges, int mover, float value, std::uint32_t visits, bool visitsDraws);

/// A position in the search, with its most promising moves.
struct Node {
  static constexpr int kMaxEdges = 12;

  /// What the evaluator thought of the mover's share, and what the search now does.
  float firstValue = 0;
  float moversValue = 0;
  Report report{};
  std::uint32_t visits = 0;
  std::uint8_t edgeCount = 0;
  /// Whether every legal move has an edge.
  bool isComplete = false;
  /// Whether all moves but the one edge let the next player win.
  bool isForced = false;
  std::array<Edge, kMaxEdges> allEdges;

  std::span<Edge> edges() { return std::span{allEdges}.first(edgeCount); }
  /// Works out `moversValue` and the verdict from the edges.
  void update(int mover, int players);
};

}  // namespace connect4::estimate
