#include "cli/view/review.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <cmath>

#include "cli/view/advice.hpp"
#include "cli/view/chart.hpp"
#include "cli/view/phrases.hpp"
#include "connect4/core/text.hpp"

namespace connect4::cli {
namespace {

using Kind = Outcome::Kind;
using nlohmann::ordered_json;

/// One move of the game, with the position before it.
struct Turn : ReviewedMove {
  const Game& game;
  int column;
};

void forEachTurn(const Game& played, std::span<const ReviewedMove> moves, auto visit) {
  const int first = played.moveCount() - static_cast<int>(moves.size());
  Game game{played.rules(), played.players()};
  for (const int column : played.moves()) {
    if (game.moveCount() >= first) {
      visit(Turn{moves[game.moveCount() - first], game, column});
    }
    game.playMove(column);
  }
}

std::string_view nameOf(Kind kind) {
  constexpr std::array kNames{"estimate", "loss", "draw", "win"};
  return kNames.at(static_cast<int>(kind));
}

ordered_json toJson(const Outcome& outcome, const Game& game) {
  ordered_json json{{"outcome", nameOf(outcome.kind)},
                    {"winner", nullptr},
                    {"last_move", nullptr},
                    {"score", nullptr},
                    {"chance", nullptr}};
  if (outcome.lastMove > 0) {
    json["winner"] = seatOf(game.playerOfMove(outcome.lastMove - 1).color) + 1;
    json["last_move"] = outcome.lastMove;
  }
  if (const std::optional<int> score = outcome.score(game.rules())) {
    json["score"] = *score;
  }
  if (outcome.kind == Kind::ESTIMATE) {
    json["outcome"] = outcome.chance * game.rules().players() >= 1 ? "better" : "worse";
    json["chance"] = std::clamp(std::round(1000 * outcome.chance), 1.0, 999.0) / 1000;
  }
  return json;
}

ordered_json toJson(const Turn& turn) {
  std::vector<int> best = turn.bestColumns;
  for (int& column : best) {
    ++column;
  }
  const std::optional<Kind> lost = turn.thrownAway();
  return {{"move", turn.game.moveCount() + 1},
          {"seat", turn.game.seatToMove() + 1},
          {"column", turn.column + 1},
          {"estimate", !turn.isExact()},
          {"before", toJson(turn.before, turn.game)},
          {"after", toJson(turn.after, turn.game)},
          {"best", best},
          {"threw_away", lost ? ordered_json(nameOf(*lost)) : ordered_json()}};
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

std::string toText(const Turn& turn, int width) {
  const auto layOut = width < kReviewTableWidth ? asParagraph : asTableRow;
  const std::string side = sideOf(turn.game.currentPlayer());
  const std::string best = columnRanges(turn.bestColumns);
  std::string text =
      layOut({std::to_string(turn.game.moveCount() + 1), side, std::to_string(turn.column + 1),
              describe(turn.before, turn.game), describe(turn.after, turn.game, 1),
              turn.before.isExact ? best : best + (best.size() > 1 ? " (est.)" : " (estimate)")});
  if (const std::optional<Kind> lost = turn.thrownAway()) {
    text += fmt::format("  ?? {} threw away a {}; better: {}\n", side, nameOf(*lost), best);
  }
  return text;
}

/// Seat 1's lead after the move. The nearer the win or the greater the chance, the taller the bar.
ChartPoint toPoint(const Turn& turn) {
  const Outcome& outcome = turn.after;
  int height = static_cast<int>(std::abs(2 * outcome.chance - 1) * (kChartHeight + 1));
  if (outcome.lastMove > 0) {
    const int movesLeft = outcome.lastMove - turn.game.moveCount() - 1;
    height = 1 + (movesLeft <= 20 ? 1 : 0) + (movesLeft <= 6 ? 1 : 0);
  }
  const bool firstSeatLeads = (outcome.chance > 0.5) == (turn.game.seatToMove() == 0);
  return {firstSeatLeads ? height : -height, outcome.kind == Kind::ESTIMATE};
}

}  // namespace

std::string reviewText(const Game& game, std::span<const ReviewedMove> moves, int width) {
  std::string text = width < kReviewTableWidth
                         ? ""
                         : asTableRow({"Move", "Player", "Col", "Before", "After", "Best"});
  std::vector<ChartPoint> points;
  forEachTurn(game, moves, [&](const Turn& turn) {
    text += toText(turn, width);
    points.push_back(toPoint(turn));
  });
  text += resultOf(game) + '\n';
  // Among more than two, one line cannot show who leads.
  if (game.rules().players() == 2 && std::ssize(moves) == game.moveCount()) {
    text += renderChart(points, sideOf(game.players()[0]), sideOf(game.players()[1]), width);
  }
  return text;
}

std::string reviewJson(const Game& game, std::span<const ReviewedMove> moves) {
  std::vector<std::string> objects;
  forEachTurn(game, moves, [&](const Turn& turn) { objects.push_back(toJson(turn).dump()); });
  return fmt::format("{{\"moves\":[{}]}}\n", fmt::join(objects, ","));
}

}  // namespace connect4::cli
