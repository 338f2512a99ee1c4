#include "cli/view/grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "cli/view/palette.hpp"
#include "connect4/core/text.hpp"

namespace connect4::cli {
namespace {

constexpr milliseconds kLongestFall{160};
constexpr milliseconds kLightingTime{320};
/// How many cells stay in view beyond the focus.
constexpr int kScrollMargin = 3;

struct Scale {
  Size disc;
  Size gap;
};

constexpr auto kScales = std::to_array<Scale>(
    {{{11, 5}, {2, 1}}, {{5, 3}, {2, 1}}, {{3, 1}, {2, 1}}, {{3, 1}, {1, 0}}, {{3, 1}, {0, 0}}});

constexpr Scale kScrollingScale = kScales[3];

int borderOf(Size gap) { return std::max(gap.width, 1); }

int scrolled(int first, int focus, int shown, int total) {
  const int margin = std::min(kScrollMargin, (shown - 1) / 2);
  return std::clamp(std::clamp(first, focus + margin + 1 - shown, focus - margin), 0,
                    total - shown);
}

// Padded here, because fmt misjudges the width of emoji.
std::string centred(std::string_view text, int width) {
  const int padding = std::max(width - displayWidth(text), 0);
  return fmt::format("{:{}}{}{:{}}", "", (padding + 1) / 2, text, "", padding / 2);
}

class Grid {
 public:
  Grid(const Game& game, const Viewport& viewport, const GridStyle& style, const Overlay& overlay)
      : game_(game),
        view_(viewport),
        style_(style),
        overlay_(overlay),
        numbered_(numberedDiscs(game, overlay.line)) {
    const std::optional<Cell> last = game.lastMove();
    if (last && style.sinceLastMove < fallTime(game)) {
      const double time = 1.0 * style.sinceLastMove / fallTime(game);
      const int top = std::max(view_.corner.row + view_.rows - 1, last->row);
      const auto fallen = static_cast<int>(std::lround((top - last->row) * time * time));
      falling_ = {last->column, top - fallen};
    } else if (game.state().winner()) {
      lightWinningCells();
    } else if (overlay.marked.empty()) {
      markRecentMoves();
    }
  }

  std::vector<std::string> render() const {
    std::vector<std::string> lines = aimedDisc();
    lines.push_back(header());
    lines.push_back(frameLine('+', '-'));
    for (int row = view_.corner.row + view_.rows - 1; row >= view_.corner.row; --row) {
      for (int line = 0; line < view_.disc.height; ++line) {
        lines.push_back(rowLine(row, line));
      }
      if (row > view_.corner.row && view_.gap.height > 0) {
        lines.push_back(frameLine('|', ' '));
      }
    }
    lines.push_back(frameLine('+', '-'));
    for (const std::vector<std::string>& row : overlay_.values) {
      lines.push_back(linedUp([&](int column) { return centred(row[column], view_.disc.width); }));
    }
    return lines;
  }

 private:
  struct Look {
    /// Null for an empty cell.
    const Player* player = nullptr;
    std::string_view marks = "  ";
    Shade shade = Shade::USUAL;
    /// In place of the player's disc.
    std::string_view label;
  };

  /// All that were made since the last of the player to move.
  void markRecentMoves() {
    std::map<int, int> lifted;
    const int count = std::min(game_.moveCount(), game_.rules().players() - 1);
    for (int back = 1; back <= count; ++back) {
      const int column = game_.moves()[game_.moveCount() - back];
      marked_.push_back({column, game_.board().height(column) - ++lifted[column]});
    }
    std::ranges::sort(marked_);
  }

  void lightWinningCells() {
    marked_ = game_.winningCells();
    if (style_.sinceLastMove < motionTime(game_)) {
      marked_.resize((style_.sinceLastMove - fallTime(game_)) * marked_.size() / kLightingTime + 1);
    }
  }

  Look lookAt(Cell cell) const {
    if (falling_ && cell.column == falling_->column &&
        cell.row + 1 >= game_.board().height(cell.column)) {
      return {cell == falling_ ? &game_.playerOfMove(game_.moveCount() - 1) : nullptr};
    }
    const std::optional<Color> color = game_.board().at(cell.row, cell.column);
    Look look{color ? &game_.player(*color) : nullptr};
    if (const auto disc = numbered_.find(cell); disc != numbered_.end()) {
      look = {&game_.player(disc->second.color), "  ", Shade::DIM, disc->second.label};
    }
    if (std::ranges::binary_search(overlay_.marked, cell)) {
      look.marks = "<>";
      look.shade = color ? Shade::LIT : look.shade;
    }
    const bool isWon = game_.state().winner() && !falling_;
    if (std::ranges::binary_search(marked_, cell)) {
      look.marks = isWon ? "[]" : "()";
      look.shade = isWon ? Shade::LIT : Shade::USUAL;
    } else if (isWon) {
      look.shade = Shade::DIM;
    }
    return look;
  }

  /// What is cut from each end of a line of a disc, to make it round. A small one looks better
  /// square.
  int insetOf(int line) const {
    return view_.disc.height > 3 && (line == 0 || line == view_.disc.height - 1) ? 2 : 0;
  }

  std::string discLine(const Look& look, int line) const {
    const std::string_view disc = look.player ? std::string_view{look.player->disc} : ".";
    const std::string_view symbol = look.label.empty() ? disc : look.label;
    std::string text = centred(line == view_.disc.height / 2
                                   ? fmt::format("{}{}{}", look.marks[0], symbol, look.marks[1])
                                   : "",
                               view_.disc.width - 2 * insetOf(line));
    if (!style_.color) {
      return text;
    }
    if (look.player == nullptr) {
      return look.marks == "<>" ? asHighlight(text) : asFaint(text);
    }
    return asPatch(text, tintOf(game_, look.player->color), look.shade);
  }

  std::string frame(std::string_view text) const {
    return style_.color ? asFrame(text) : std::string(text);
  }

  int pitch() const { return view_.disc.width + view_.gap.width; }

  std::string frameLine(char end, char fill) const {
    const int inner = view_.columns * pitch() - view_.gap.width + 2 * borderOf(view_.gap) - 2;
    return frame(end + std::string(inner, fill) + end);
  }

  std::string rowLine(int row, int line) const {
    const std::string side(borderOf(view_.gap) - 1 + insetOf(line), ' ');
    const std::string between = frame(std::string(view_.gap.width + 2 * insetOf(line), ' '));
    std::string text = frame('|' + side);
    for (int index = 0; index < view_.columns; ++index) {
      text.append(index > 0 ? between : "")
          .append(discLine(lookAt({view_.corner.column + index, row}), line));
    }
    return text + frame(side + '|');
  }

  /// `labelOf(column)` must be as wide as a disc.
  std::string linedUp(auto labelOf) const {
    std::string text(borderOf(view_.gap), ' ');
    for (int column = view_.corner.column; column < view_.corner.column + view_.columns; ++column) {
      text.append(labelOf(column)).append(view_.gap.width, ' ');
    }
    return text.substr(0, text.find_last_not_of(' ') + 1);
  }

  std::string header() const {
    return linedUp([&](int column) {
      const std::string label = centred(std::to_string(column + 1), view_.disc.width);
      const bool isAimed = style_.color && column == style_.aim;
      return isAimed ? inColor(label, tintOf(game_, game_.currentPlayer().color)) : label;
    });
  }

  std::vector<std::string> aimedDisc() const {
    std::vector<std::string> lines(view_.disc.height);
    for (int line = 0; style_.aim && line < view_.disc.height; ++line) {
      const int start = borderOf(view_.gap) + (*style_.aim - view_.corner.column) * pitch();
      lines[line] =
          std::string(start + insetOf(line), ' ') + discLine({&game_.currentPlayer()}, line);
    }
    return lines;
  }

  const Game& game_;
  Viewport view_;
  GridStyle style_;
  const Overlay& overlay_;
  std::map<Cell, NumberedDisc> numbered_;
  std::optional<Cell> falling_;
  std::vector<Cell> marked_;
};

}  // namespace

Viewport viewportFor(const Game& game, Size room, bool color, Cell focus,
                     std::optional<Cell> corner, std::size_t numberedDiscs) {
  const Rules& rules = game.rules();
  int discWidth = 0;
  for (const Player& player : game.players()) {
    discWidth = std::max(discWidth, displayWidth(player.disc) + 2);
  }
  discWidth += numberedDiscs > 0 ? static_cast<int>(std::to_string(numberedDiscs).size()) : 0;
  const auto labelWidth = static_cast<int>(std::to_string(rules.columns()).size());
  const auto viewAt = [&](const Scale& scale) {
    const auto& [disc, gap] = scale;
    const int width = std::max({disc.width, discWidth, labelWidth + (gap.width == 0 ? 1 : 0)});
    const int across = room.width - 2 * borderOf(gap) + gap.width;
    // Less the aimed disc, the numbers and two borders.
    const int down = room.height - disc.height - 3 + gap.height;
    return Viewport{.disc = {width, disc.height},
                    .gap = gap,
                    .columns = std::min(across / (width + gap.width), rules.columns()),
                    .rows = std::min(down / (disc.height + gap.height), rules.rows())};
  };
  // Without colour there is no frame to make a larger disc stand out.
  for (const Scale& scale : std::span{kScales}.last(color ? kScales.size() : 1)) {
    if (const Viewport view = viewAt(scale); view.showsAllOf(rules)) {
      return view;
    }
  }
  Viewport view = viewAt(kScales.back());
  if (const Viewport framed = viewAt(kScrollingScale);
      color && (view.columns < rules.columns() || framed.columns == view.columns)) {
    view = framed;
  }
  view.columns = std::max(view.columns, 1);
  view.rows = std::max(view.rows, 1);
  const Cell from =
      corner.value_or(Cell{focus.column - view.columns / 2, focus.row - view.rows / 2});
  view.corner = {scrolled(from.column, focus.column, view.columns, rules.columns()),
                 scrolled(from.row, focus.row, view.rows, rules.rows())};
  return view;
}

std::vector<std::string> renderGrid(const Game& game, const Viewport& viewport,
                                    const GridStyle& style, const Overlay& overlay) {
  return Grid{game, viewport, style, overlay}.render();
}

milliseconds fallTime(const Game& game) {
  const double share = 1 - 1.0 * game.lastMove().value_or(Cell{}).row / game.rules().rows();
  return std::chrono::ceil<milliseconds>(kLongestFall * std::sqrt(share));
}

milliseconds motionTime(const Game& game) {
  return fallTime(game) + (game.state().winner() ? kLightingTime : milliseconds{});
}

}  // namespace connect4::cli
