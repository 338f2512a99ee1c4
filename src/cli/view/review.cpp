#include "cli/view/review.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "cli/view/advice.hpp"
#include "cli/view/phrases.hpp"
#include "connect4/core/text.hpp"

namespace connect4::cli {
namespace {

using Kind = Outcome::Kind;
using nlohmann::ordered_json;

std::string_view nameOf(Kind kind) {
  constexpr std::array kNames{"loss", "worse", "draw", "better", "win"};
  return kNames.at(static_cast<int>(kind));
}

ordered_json toJson(const Outcome& outcome, const Turn& turn) {
  const bool isDecided = outcome.lastMove > 0;
  const int winner = isDecided ? seatOf(turn.game.playerOfMove(outcome.lastMove - 1).color) + 1 : 0;
  return {{"outcome", nameOf(outcome.kind)},
          {"winner", isDecided ? ordered_json(winner) : ordered_json()},
          {"last_move", isDecided ? ordered_json(outcome.lastMove) : ordered_json()},
          {"score", turn.analysis.isEstimate ? ordered_json() : ordered_json(outcome.value)}};
}

using Row = std::array<std::string, 6>;

std::string asTableRow(const Row& cells) {
  constexpr std::array kWidths{5, 8, 5, 25, 25};
  std::string row;
  for (std::size_t i = 0; i < kWidths.size(); ++i) {
    row.append(cells[i]).append(std::max(1, kWidths[i] - displayWidth(cells[i])), ' ');
  }
  return row + cells.back() + '\n';
}

std::string asParagraph(const Row& cells) {
  return fmt::format("{}. {} plays {}\n  before: {}\n  after:  {}\n  best:   {}\n", cells[0],
                     cells[1], cells[2], cells[3], cells[4], cells[5]);
}

}  // namespace

std::string reviewHeader(int width) {
  return width < kReviewTableWidth
             ? ""
             : asTableRow({"Move", "Player", "Col", "Before", "After", "Best"});
}

std::string toText(const Turn& turn, int width) {
  const auto layOut = width < kReviewTableWidth ? asParagraph : asTableRow;
  const bool isEstimate = turn.analysis.isEstimate;
  const std::string side = sideOf(turn.game.currentPlayer());
  const std::string best = columnRanges(turn.analysis.bestColumns());
  const std::string_view caveat = isEstimate ? " (estimate)" : "";
  std::string text =
      layOut({std::to_string(turn.game.moveCount() + 1), side, std::to_string(turn.column + 1),
              describe(turn.before(), turn.game, isEstimate),
              describe(turn.after(), turn.game, isEstimate, 1), best + std::string(caveat)});
  if (const std::optional<Kind> lost = turn.analysis.thrownAwayBy(turn.column)) {
    text +=
        fmt::format("  ?? {} threw away a {}; better: {}{}\n", side, nameOf(*lost), best, caveat);
  }
  return text;
}

std::string toJsonText(const Turn& turn) {
  std::vector<int> best = turn.analysis.bestColumns();
  for (int& column : best) {
    ++column;
  }
  const std::optional<Kind> lost = turn.analysis.thrownAwayBy(turn.column);
  return ordered_json{{"move", turn.game.moveCount() + 1},
                      {"seat", turn.game.seatToMove() + 1},
                      {"column", turn.column + 1},
                      {"estimate", turn.analysis.isEstimate},
                      {"before", toJson(turn.before(), turn)},
                      {"after", toJson(turn.after(), turn)},
                      {"best", best},
                      {"threw_away", lost ? ordered_json(nameOf(*lost)) : ordered_json()}}
      .dump();
}

ChartPoint toPoint(const Turn& turn) {
  const Outcome outcome = turn.after();
  int height = outcome.kind == Kind::DRAW ? 0 : 1;
  if (outcome.lastMove > 0) {
    const int movesLeft = outcome.lastMove - turn.game.moveCount() - 1;
    height += (movesLeft <= 20 ? 1 : 0) + (movesLeft <= 6 ? 1 : 0);
  }
  const bool firstSeatLeads = (outcome.kind > Kind::DRAW) == (turn.game.moveCount() % 2 == 0);
  return {firstSeatLeads ? height : -height, turn.analysis.isEstimate};
}

}  // namespace connect4::cli
