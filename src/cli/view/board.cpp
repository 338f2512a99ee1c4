#include "cli/view/board.hpp"

#include <fmt/color.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "cli/view/palette.hpp"
#include "connect4/core/text.hpp"

namespace connect4::cli {
namespace {

constexpr int kRowsWithOneHeader = 12;

// The terminal's own palette, which its theme has made readable on its background.
constexpr std::array kColors{fmt::terminal_color::red,     fmt::terminal_color::yellow,
                             fmt::terminal_color::green,   fmt::terminal_color::bright_blue,
                             fmt::terminal_color::magenta, fmt::terminal_color::cyan};

/// A cell is a gap, its symbol and another gap. Marks stand in the gaps.
///
///     roomy  | .  R (Y) . |      tight, where neighbours share a gap  | . R(Y). |
struct Layout {
  int symbolWidth;
  bool isTight;
  /// How many columns are printed side by side.
  int bandColumns;

  int cellWidth() const { return symbolWidth + (isTight ? 1 : 2); }
};

/// The roomiest layout that fits `width`.
Layout layoutFor(const Game& game, int width, std::size_t numberedDiscs) {
  const int columns = game.rules().columns();
  int discWidth = 1;
  for (const Player& player : game.players()) {
    discWidth = std::max(discWidth, displayWidth(player.disc));
  }
  discWidth += numberedDiscs > 0 ? static_cast<int>(std::to_string(numberedDiscs).size()) : 0;
  const int labelWidth = std::max(discWidth, static_cast<int>(std::to_string(columns).size()));
  if (width == 0 || 2 + columns * (labelWidth + 2) <= width) {
    return {labelWidth, false, columns};
  }
  const auto columnsThatFit = [&](int symbolWidth) { return (width - 3) / (symbolWidth + 1); };
  // Labels written downwards are harder to read, so only where that saves splitting the board.
  if (columnsThatFit(labelWidth) < columns && columnsThatFit(discWidth) >= columns) {
    return {discWidth, true, columns};
  }
  return {labelWidth, true, std::max(1, columnsThatFit(labelWidth))};
}

class BoardView {
 public:
  BoardView(const Game& game, const BoardStyle& style, const Overlay& overlay)
      : board_(game.board()),
        values_(overlay.values),
        layout_(layoutFor(game, style.width, overlay.line.size())),
        marked_(game.winningCells()) {
    const auto styleOf = [&](Color color) {
      const int index = seatOf(tintOf(game, color));
      return style.color && index < std::ssize(kColors) ? fmt::fg(kColors[index])
                                                        : fmt::text_style{};
    };
    addLook(".", {});
    for (const Player& player : game.players()) {
      addLook(player.disc, styleOf(player.color));
    }
    for (const auto& [cell, disc] : numberedDiscs(game, overlay.line)) {
      numbered_[cell] = looks_.size();
      addLook(disc.label, styleOf(disc.color));
    }
    if (!overlay.marked.empty()) {
      marked_ = overlay.marked;
      marks_ = "<>";
    } else if (const std::optional<Cell> last = game.lastMove(); last && marked_.empty()) {
      marked_ = {*last};
      marks_ = "()";
    }
  }

  std::string render() && {
    const Rules& rules = board_.rules();
    text_.reserve(static_cast<std::size_t>(rules.rows() + 4) *
                  (rules.columns() * layout_.cellWidth() + 4));
    for (int first = 0; first < rules.columns(); first += layout_.bandColumns) {
      const int end = std::min(first + layout_.bandColumns, rules.columns());
      const std::string header = headerOf(first, end);
      const std::string border = fmt::format("+{:-<{}}+\n", "", header.find('\n'));
      text_.append(first > 0 ? "\n" : "").append(header).append(border);
      for (int row = rules.rows() - 1; row >= 0; --row) {
        addRow(row, first, end);
      }
      text_.append(border).append(rules.rows() > kRowsWithOneHeader ? header : "");
      addValues(first, end);
    }
    return std::move(text_);
  }

  std::string renderValues() && {
    const int columns = board_.rules().columns();
    for (int first = 0; first < columns; first += layout_.bandColumns) {
      const int end = std::min(first + layout_.bandColumns, columns);
      text_.append(layout_.bandColumns < columns ? headerOf(first, end) : "");
      addValues(first, end);
    }
    return std::move(text_);
  }

 private:
  /// One kind of cell, unmarked.
  struct Look {
    std::string text;
    int symbolStart;
  };

  // The padding is counted here, because fmt misjudges the width of emoji and of colour codes.
  void addLook(std::string_view symbol, fmt::text_style style) {
    const int padding = 1 + layout_.symbolWidth - displayWidth(symbol);
    looks_.push_back({fmt::format("{:{}}{}{}", "", padding, fmt::format(style, "{}", symbol),
                                  layout_.isTight ? "" : " "),
                      padding});
    longestLook_ = std::max(longestLook_, looks_.back().text.size());
  }

  /// Puts a label under or over each column. One that is wider than `width` goes on over several
  /// lines.
  std::string linedUp(std::span<const std::string> labels, int width) const {
    const int lines =
        (static_cast<int>(std::ranges::max(labels, {}, &std::string::size).size()) + width - 1) /
        width;
    std::string text;
    for (int line = 0; line < lines; ++line) {
      text += layout_.isTight ? " " : "";
      for (const std::string& label : labels) {
        const std::string whole = fmt::format("{:>{}}", label, lines * width);
        text += fmt::format("{:>{}}", whole.substr(static_cast<std::size_t>(line) * width, width),
                            layout_.cellWidth());
      }
      text += '\n';
    }
    return text;
  }

  std::string headerOf(int first, int end) const {
    std::vector<std::string> labels(end - first);
    std::ranges::generate(labels, [&] { return std::to_string(++first); });
    return linedUp(labels, layout_.symbolWidth);
  }

  void addValues(int first, int end) {
    for (const std::vector<std::string>& row : values_) {
      const std::string lines =
          linedUp(std::span{row}.subspan(first, end - first), layout_.cellWidth() - 1);
      for (std::string_view rest = lines; !rest.empty();) {
        const std::string_view line = takeUntil('\n', rest);
        text_.append(line.substr(0, line.find_last_not_of(' ') + 1)) += '\n';
      }
    }
  }

  const Look& lookAt(int row, int column) const {
    if (const std::optional<Color> color = board_.at(row, column)) {
      return looks_[seatOf(*color) + 1];
    }
    const auto found = numbered_.empty() ? numbered_.end() : numbered_.find({column, row});
    return looks_[found == numbered_.end() ? 0 : found->second];
  }

  void addRow(int row, int first, int end) {
    text_ += '|';
    const std::size_t start = text_.size();
    text_.resize(start + (end - first) * longestLook_);
    auto out = text_.begin() + static_cast<std::ptrdiff_t>(start);
    for (int column = first; column < end; ++column) {
      out = std::ranges::copy(lookAt(row, column).text, out).out;
    }
    text_.erase(out, text_.end());
    text_ += layout_.isTight ? " |\n" : "|\n";
    if (std::ranges::find(marked_, row, &Cell::row) != marked_.end()) {
      addMarks(start, row, first, end);
    }
  }

  /// Writes over the gaps of the row at `offset`. Cells that share a gap are marked as one: [R R
  /// R].
  void addMarks(std::size_t offset, int row, int first, int end) {
    const auto isMarked = [&](int column) {
      return column >= first && column < end &&
             std::ranges::binary_search(marked_, Cell{column, row});
    };
    for (int column = first; column < end; ++column) {
      const Look& look = lookAt(row, column);
      if (isMarked(column) && !(layout_.isTight && isMarked(column - 1))) {
        text_[offset + look.symbolStart - 1] = marks_.front();
      }
      offset += look.text.size();
      if (isMarked(column) && !(layout_.isTight && isMarked(column + 1))) {
        text_[layout_.isTight ? offset : offset - 1] = marks_.back();
      }
    }
  }

  const Board& board_;
  const Values& values_;
  Layout layout_;
  std::vector<Look> looks_;  // The empty cell, each seat, and each numbered disc.
  std::map<Cell, std::size_t> numbered_;
  std::size_t longestLook_ = 0;
  std::vector<Cell> marked_;
  std::string_view marks_ = "[]";
  std::string text_;
};

}  // namespace

std::string renderBoard(const Game& game, const BoardStyle& style, const Overlay& overlay) {
  return BoardView{game, style, overlay}.render();
}

std::string renderValues(const Game& game, const BoardStyle& style, const Values& values) {
  const Overlay overlay{.values = values};
  return BoardView{game, style, overlay}.renderValues();
}

}  // namespace connect4::cli
