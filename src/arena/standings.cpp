#include "arena/standings.hpp"

#include <cmath>
#include <numbers>

namespace connect4::arena {
namespace {

constexpr std::size_t kWorstKept = 3;

/// A win turned into a loss comes first. The moves decide ties, so that the order of the games does
/// not.
void keepIfAmongWorst(std::vector<Mistake>& worst, const Mistake& mistake) {
  const auto rank = [](const Mistake& m) {
    return std::tuple{m.after - m.before, -m.cost,
                      std::vector(m.game.moves().begin(), m.game.moves().end())};
  };
  const auto place = std::ranges::lower_bound(worst, rank(mistake), {}, rank);
  if (place == worst.end() || rank(*place) != rank(mistake)) {
    worst.insert(place, mistake);
  }
  if (worst.size() > kWorstKept) {
    worst.pop_back();
  }
}

}  // namespace

Results Standing::total() const {
  return {bySeat[0].wins + bySeat[1].wins, bySeat[0].draws + bySeat[1].draws,
          bySeat[0].losses + bySeat[1].losses};
}

std::optional<double> Standing::accuracy() const {
  return judgedMoves > 0 ? std::optional{1 - static_cast<double>(mistakes) / judgedMoves}
                         : std::nullopt;
}

// The interval is normal in the log-odds of the points. Half a win and half a loss are added for it
// (Haldane's correction), which keeps it finite after a clean sweep.
Elo eloOf(const Results& results) {
  constexpr double kEloPerLogit = 400 / std::numbers::ln10;
  const auto toElo = [](double share) { return kEloPerLogit * std::log(share / (1 - share)); };
  const int played = results.wins + results.draws + results.losses;
  const double points = results.wins + results.draws / 2.0;

  const double games = played + 1;
  const double share = (points + 0.5) / games;
  const double variance = (results.wins + 0.5 + results.draws / 4.0) / games - share * share;
  const double margin = 1.96 * kEloPerLogit * std::sqrt(variance / games) / (share * (1 - share));
  const bool isSweep = results.wins == played || results.losses == played;
  return {toElo(isSweep ? share : points / played), toElo(share) - margin, toElo(share) + margin};
}

void Standings::add(const PlayedGame& played) {
  ++games;
  const Game& game = played.game;
  const std::optional<Color> winner =
      played.forfeit ? colorOf(1 - game.seatToMove()) : game.state().winner();
  for (int seat = 0; seat < 2; ++seat) {
    Standing& standing = entrants.at(played.entrantIn(seat));
    Results& results = standing.bySeat.at(seat);
    results.wins += winner == colorOf(seat) ? 1 : 0;
    results.draws += winner ? 0 : 1;
    results.losses += winner == colorOf(1 - seat) ? 1 : 0;
    standing.forfeits += played.forfeit && game.seatToMove() == seat ? 1 : 0;

    const auto movesAmong = [&](int count) { return (count + 1 - seat) / 2; };
    const int moves = movesAmong(game.moveCount()) - movesAmong(played.openingLength);
    standing.moves += moves;
    standing.time += played.time.at(played.entrantIn(seat));
    standing.judgedMoves += played.mistakes ? moves : 0;
  }
  for (const Mistake& mistake : played.mistakes.value_or(std::vector<Mistake>{})) {
    Standing& standing = entrants.at(played.entrantIn(1 - mistake.game.seatToMove()));
    ++standing.mistakes;
    keepIfAmongWorst(standing.worst, mistake);
  }
}

}  // namespace connect4::arena
