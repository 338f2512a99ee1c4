#include "cli/view/review.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>

#include "cli/view/chart.hpp"
#include "cli/view/phrases.hpp"
#include "coach/threats.hpp"
#include "connect4/core/text.hpp"

namespace connect4::cli {
namespace {

using coach::Mark;
using coach::Review;
using Kind = Outcome::Kind;

constexpr int kChartWidthInPipe = 80;

std::string accuracyText(const Review& review) {
  std::string text;
  for (const Player& player : review.game().players()) {
    const int seat = seatOf(player.color);
    if (const std::optional<double> accuracy = review.accuracy(seat)) {
      const long percent = std::min(std::lround(100 * *accuracy), *accuracy < 1 ? 99L : 100L);
      text += fmt::format("{}: accuracy {}%", labelOf(player, {.callsByLevel = true}), percent);
      for (const Mark mark :
           {Mark::MISSED_WIN, Mark::MISSED_BLOCK, Mark::BLUNDER, Mark::DOUBTFUL}) {
        const int count = review.count(seat, mark);
        text += count > 0 ? ", " + counted(count, nameOf(mark)) : "";
      }
      text += '\n';
    }
  }
  return text;
}

/// Seat 1's lead after the move. The nearer the win or the greater the chance, the taller the bar.
ChartPoint toPoint(const Outcome& outcome, int index) {
  int height = static_cast<int>(std::abs(2 * outcome.chance - 1) * (kChartHeight + 1));
  if (outcome.lastMove > 0) {
    const int movesLeft = outcome.lastMove - index - 1;
    height = 1 + (movesLeft <= 20 ? 1 : 0) + (movesLeft <= 6 ? 1 : 0);
  }
  const bool firstSeatLeads = (outcome.chance > 0.5) == (index % 2 == 0);
  return {firstSeatLeads ? height : -height, outcome.kind == Kind::ESTIMATE};
}

/// Among more than two, one line cannot show who leads.
std::string chartOf(const Review& review, int width) {
  const Game& game = review.game();
  std::vector<ChartPoint> points;
  for (int index = 0;
       game.rules().players() == 2 && review.first() == 0 && index < game.moveCount(); ++index) {
    points.push_back(toPoint(review.move(index).after, index));
  }
  return renderChart(points, sideOf(game.players()[0]), sideOf(game.players()[1]),
                     width > 0 ? width : kChartWidthInPipe);
}

/// "R wins in 5", "R wins by 9", "R 62%" or "draw".
std::string briefly(const Outcome& outcome, const Game& game, int index) {
  if (outcome.lastMove == 0) {
    return outcome.kind == Kind::DRAW
               ? "draw"
               : fmt::format("{} {}%", game.playerOfMove(index).disc, percentOf(outcome));
  }
  const std::string& winner = game.playerOfMove(outcome.lastMove - 1).disc;
  const int moves = movesToWin(outcome, game, index + 1 - game.moveCount());
  return moves == 0 ? winner + " has won"
                    : fmt::format("{} wins {} {}", winner, outcome.isExact ? "in" : "by", moves);
}

using Row = std::array<std::string, 4>;

Row rowOf(const Review& review, int index) {
  const Game& game = review.game();
  const ReviewedMove& move = review.move(index);
  const Mark mark = review.mark(index);
  const std::string_view sign = move.thrownAway() ? "??" : "?";
  const std::string_view name = nameOf(mark);
  return {std::to_string(index + 1),
          fmt::format("{} {}{}", game.playerOfMove(index).disc, game.moves()[index] + 1,
                      mark == Mark::NONE ? "" : sign),
          briefly(move.after, game, index),
          mark == Mark::NONE
              ? ""
              : fmt::format("{} {}", coach::plainestOf(move.bestColumns, review.before(index)) + 1,
                            name.substr(0, name.find(" move")))};
}

}  // namespace

std::string reviewSummary(const Review& review, const std::optional<coach::Critique>& turningPoint,
                          const BoardStyle& style, bool isBrief) {
  std::string text = wrappedText(accuracyText(review), style.width) + chartOf(review, style.width);
  const std::optional<int> index = review.turningPoint();
  if (!index || !turningPoint) {
    return text + "\nNo move is marked as a mistake.\n";
  }
  Remark remark = critiqueOf(*turningPoint, review.before(*index), true);
  remark.text = fmt::format("Turning point: move {}. {}", *index + 1, remark.text);
  return text + '\n' +
         (isBrief ? wrappedText(remark.text.substr(0, remark.text.find('\n')), style.width)
                  : renderRemark(remark, style));
}

std::string reviewTable(const Review& review) {
  std::vector<Row> rows{{"#", "Move", "Then", "Better"}};
  for (int index = review.first(); index < review.game().moveCount(); ++index) {
    rows.push_back(rowOf(review, index));
  }
  std::array<int, 3> widths{};
  for (const Row& row : rows) {
    for (std::size_t cell = 0; cell < widths.size(); ++cell) {
      widths.at(cell) = std::max(widths.at(cell), displayWidth(row.at(cell)));
    }
  }
  std::string text;
  for (const auto& [number, move, then, better] : rows) {
    const std::string line = fmt::format("{:>{}} {}{:{}} {}{:{}}  {}", number, widths[0], move, "",
                                         widths[1] - displayWidth(move), then, "",
                                         widths[2] - displayWidth(then), better);
    text.append(line, 0, line.find_last_not_of(' ') + 1) += '\n';
  }
  return text + resultOf(review.game()) + '\n';
}

}  // namespace connect4::cli
