#include "cli/view/advice.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <cmath>

#include "cli/view/phrases.hpp"
#include "cli/view/reasons.hpp"

namespace connect4::cli {

int movesToWin(const Outcome& outcome, const Game& game, int movesMade) {
  const int players = game.rules().players();
  return (outcome.lastMove - game.moveCount() - movesMade + players - 1) / players;
}

long percentOf(const Outcome& outcome) {
  return std::clamp(std::lround(100 * outcome.chance), 1L, 99L);
}

std::string describe(const Outcome& outcome, const Game& game, int movesMade) {
  if (outcome.kind == Outcome::Kind::DRAW) {
    return "a draw";
  }
  if (outcome.kind == Outcome::Kind::ESTIMATE) {
    return fmt::format("{}% for {}", percentOf(outcome), sideOf(game.currentPlayer()));
  }
  const std::string winner = sideOf(game.playerOfMove(outcome.lastMove - 1));
  const int movesLeft = movesToWin(outcome, game, movesMade);
  if (movesLeft == 0) {
    return winner + " has won";
  }
  return fmt::format("{} wins {} {}", winner, outcome.isExact ? "in" : "within",
                     counted(movesLeft, "move"));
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

Remark hintOf(const coach::Advice& advice, const Game& game) {
  const auto& [analysis, move] = advice;
  const std::string outcome = describe(move.outcome, game);
  std::string text;
  if (analysis.position.kind == Outcome::Kind::LOSS) {
    const bool isHopeless = move.reason.kind != coach::Reason::Kind::NONE && move.reason.moves == 0;
    text = fmt::format(
        "{} is lost: {}.{}\n", sideOf(game.currentPlayer()), outcome,
        isHopeless || !analysis.position.isExact
            ? ""
            : fmt::format(" No move holds out longer than column {}.", move.column() + 1));
  } else {
    const std::vector<int> best = analysis.bestColumns();
    text = fmt::format("Best{}: column{} {} ({}).\n",
                       analysis.position.isExact ? "" : ", as an estimate",
                       best.size() > 1 ? "s" : "", columnRanges(best), outcome);
  }
  return {text + reasonText(move, game), {game, overlayOf(move)}};
}

Remark analysisOf(const coach::Advice& advice, const Game& game) {
  Remark remark = hintOf(advice, game);
  Values& values = remark.diagram.overlay.values = valuesOf(advice.analysis, game);
  remark.text.insert(0, keyTo(values, game));
  return remark;
}

Values valuesOf(const Analysis& analysis, const Game& game) {
  Values values(3, std::vector<std::string>(analysis.columns.size()));
  for (std::size_t column = 0; const std::optional<Outcome>& outcome : analysis.columns) {
    if (outcome && outcome->lastMove > 0) {
      const std::string_view signs = outcome->isExact ? "LW" : "lw";
      values[0][column] = signs[outcome->kind == Outcome::Kind::WIN ? 1 : 0];
      values[1][column] = std::to_string(movesToWin(*outcome, game));
    } else if (outcome) {
      const bool isDraw = outcome->kind == Outcome::Kind::DRAW;
      values[0][column] = isDraw ? 'D' : '%';
      values[1][column] = isDraw ? "" : std::to_string(percentOf(*outcome));
    }
    ++column;
  }
  for (const int column : analysis.bestColumns()) {
    values[2][column].assign(analysis.position.kind == Outcome::Kind::LOSS ? 0 : 1, '^');
  }
  return values;
}

std::string keyTo(const Values& values, const Game& game) {
  constexpr auto kSigns = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{"W", "wins in"},
       {"w", "wins within"},
       {"D", "draws"},
       {"L", "loses in"},
       {"l", "loses within"},
       {"%", "is the estimated chance"},
       {"^", "is best"}});
  std::vector<std::string> meanings;
  for (const auto& [sign, meaning] : kSigns) {
    const auto& row = sign == "^" ? values.back() : values.front();
    if (std::ranges::find(row, sign) != row.end()) {
      meanings.push_back(
          fmt::format("{} {}{}", sign, meaning, meaning.ends_with("in") ? " N" : ""));
    }
  }
  return fmt::format("{} to move. {}.\n", sideOf(game.currentPlayer()), fmt::join(meanings, ", "));
}

std::string renderRemark(const Remark& remark, const BoardStyle& style) {
  const Overlay& overlay = remark.diagram.overlay;
  const std::string text = wrappedText(remark.text, style.width);
  const auto lineBoard = [&] {
    return renderBoard(remark.diagram.game, style, {overlay.line, overlay.marked});
  };
  if (overlay.values.empty()) {
    return text + lineBoard();
  }
  return renderBoard(remark.diagram.game, style, {.values = overlay.values}) + text +
         (overlay.changesCells() ? lineBoard() : "");
}

}  // namespace connect4::cli
