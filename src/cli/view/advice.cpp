#include "cli/view/advice.hpp"

#include <fmt/format.h>

#include <cmath>

#include "cli/view/phrases.hpp"

namespace connect4::cli {

std::string describe(const Outcome& outcome, const Game& game, int movesMade) {
  if (outcome.kind == Outcome::Kind::DRAW) {
    return "a draw";
  }
  if (outcome.kind == Outcome::Kind::ESTIMATE) {
    return fmt::format("{}% for {}", std::clamp(std::lround(100 * outcome.chance), 1L, 99L),
                       sideOf(game.currentPlayer()));
  }
  const std::string winner = sideOf(game.playerOfMove(outcome.lastMove - 1));
  const int movesLeft = outcome.lastMove - game.moveCount() - movesMade;
  if (movesLeft == 0) {
    return winner + " has won";
  }
  return fmt::format("{} wins {} {}", winner, outcome.isExact ? "in" : "within",
                     counted((movesLeft - 1) / game.rules().players() + 1, "move"));
}

std::string columnRanges(std::span<const int> columns) {
  std::string text;
  for (std::size_t first = 0, last = 0; first < columns.size(); first = ++last) {
    while (last + 1 < columns.size() && columns[last + 1] == columns[last] + 1) {
      ++last;
    }
    last = last - first < 3 ? first : last;  // A short run reads better spelt out.
    text += fmt::format("{}{}", text.empty() ? "" : ", ", columns[first] + 1);
    text += last > first ? fmt::format("-{}", columns[last] + 1) : "";
  }
  return text;
}

std::string hintText(const Analysis& analysis, const Game& game) {
  const std::vector<int> best = analysis.bestColumns();
  return fmt::format("Best{}: column{} {} ({}).\n",
                     analysis.position.isExact ? "" : ", as an estimate",
                     best.size() > 1 ? "s" : "", columnRanges(best),
                     describe(analysis.columns[best.front()].value_or(Outcome{}), game));
}

std::string analysisText(const Analysis& analysis, const Game& game) {
  constexpr int kMostColumnsListedAlone = 20;
  const int columns = game.rules().columns();
  const std::vector<int> best = analysis.bestColumns();
  const auto verdictOf = [&](int column) -> std::string {
    const std::optional<Outcome>& outcome = analysis.columns[column];
    const bool isBest = std::ranges::binary_search(best, column);
    return outcome ? describe(*outcome, game) + (isBest ? " (best)" : "") : "full";
  };

  const bool isAllEstimated = std::ranges::all_of(analysis.columns, [](const auto& outcome) {
    return !outcome || outcome->kind == Outcome::Kind::ESTIMATE;
  });
  std::string text = fmt::format("{} {} plays:\n", isAllEstimated ? "An estimate, if" : "If",
                                 sideOf(game.currentPlayer()));
  for (int first = 0, last = 0; first < columns; first = ++last) {
    const std::string verdict = verdictOf(first);
    while (columns > kMostColumnsListedAlone && last + 1 < columns &&
           verdictOf(last + 1) == verdict) {
      ++last;
    }
    const std::string label =
        last > first ? fmt::format("{}-{}", first + 1, last + 1) : std::to_string(first + 1);
    text += fmt::format("{:>{}}: {}\n", label, columns > kMostColumnsListedAlone ? 9 : 3, verdict);
  }
  return text;
}

}  // namespace connect4::cli
