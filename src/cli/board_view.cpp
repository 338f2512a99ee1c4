#include "connect4/cli/board_view.hpp"

#include <fmt/color.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "connect4/core/text.hpp"

namespace connect4::cli {
namespace {

constexpr int kRowsWithOneHeader = 12;
constexpr std::size_t kShortCell = 8;

// The terminal's own palette, which its theme has made readable on its background.
constexpr std::array kInks{fmt::terminal_color::red,     fmt::terminal_color::yellow,
                           fmt::terminal_color::green,   fmt::terminal_color::bright_blue,
                           fmt::terminal_color::magenta, fmt::terminal_color::cyan};

/// The columns from `first` up to, but not including, `end`.
struct Band {
  int first;
  int end;
};

/// A cell is a gap, its symbol and another gap, and marks stand in the gaps:
///
///     roomy  | .  R (Y) . |      tight, where neighbours share a gap  | . R(Y). |
class BoardView {
 public:
  BoardView(const Game& game, const BoardStyle& style) : board_(game.board()) {
    const int columns = game.rules().columns();
    symbolWidth_ = static_cast<int>(fmt::format_int(columns).size());
    for (const Player& player : game.players()) {
      symbolWidth_ = std::max(symbolWidth_, displayWidth(player.disc));
    }
    tight_ = style.width > 0 && 2 + columns * (symbolWidth_ + 2) > style.width;
    bandColumns_ = tight_ ? std::max(1, (style.width - 3) / (symbolWidth_ + 1)) : columns;

    addLook(".", 1);
    for (const Player& player : game.players()) {
      const int seat = seatOf(player.color);
      const bool inked = style.color && seat < std::ssize(kInks);
      addLook(inked ? fmt::format(fmt::fg(kInks[seat]), "{}", player.disc) : player.disc,
              displayWidth(player.disc));
    }

    marked_ = game.winningCells();
    marks_ = marked_.empty() ? "()" : "[]";
    if (const std::optional<Cell> last = game.lastMove(); last && marked_.empty()) {
      marked_.push_back(*last);
    }
  }

  std::string render() && {
    const Rules& rules = board_.rules();
    text_.reserve(static_cast<std::size_t>(rules.rows() + 4) *
                  (rules.columns() * (symbolWidth_ + 2) + 3));
    for (int first = 0; first < rules.columns(); first += bandColumns_) {
      const Band band{first, std::min(first + bandColumns_, rules.columns())};
      const std::string header = headerOf(band);
      const std::string border =
          '+' + std::string(header.size() - 1, '-') + "+\n";  // As wide as the header and a gap.
      text_.append(first > 0 ? "\n" : "").append(header).append(border);
      for (int row = rules.rows() - 1; row >= 0; --row) {
        addRow(row, band);
      }
      text_.append(border).append(rules.rows() > kRowsWithOneHeader ? header : "");
    }
    return std::move(text_);
  }

 private:
  /// How one kind of cell is drawn.
  struct Look {
    std::string padding;
    std::string symbol;
    std::string unmarked;
    std::array<char, kShortCell> shortCell;  // The start of `unmarked`.
  };

  void addLook(const std::string& symbol, int width) {
    const std::string padding(symbolWidth_ - width, ' ');
    Look look{padding, symbol, padding + ' ' + symbol + (tight_ ? "" : " ")};
    look.unmarked.copy(look.shortCell.data(), kShortCell);
    row_.resize(std::max(row_.size(), bandColumns_ * look.unmarked.size() + kShortCell));
    looks_.push_back(std::move(look));
  }

  const Look& lookOf(int row, int column) const {
    const std::optional<Color> color = board_.at(row, column);
    return looks_[color ? seatOf(*color) + 1 : 0];
  }

  std::string headerOf(Band band) const {
    std::string header = tight_ ? " " : "";
    for (int column = band.first; column < band.end; ++column) {
      const fmt::format_int label{column + 1};
      header.append(symbolWidth_ + (tight_ ? 1 : 2) - label.size(), ' ').append(label.c_str());
    }
    return header + '\n';
  }

  void addRow(int row, Band band) {
    text_ += '|';
    if (std::ranges::find(marked_, row, &Cell::row) != marked_.end()) {
      addMarkedCells(row, band);
    } else {
      addUnmarkedCells(row, band);
    }
    text_ += "|\n";
  }

  // Nearly every cell of a large board comes through here. A copy of a fixed size needs no call.
  void addUnmarkedCells(int row, Band band) {
    char* end = row_.data();
    for (int column = band.first; column < band.end; ++column) {
      const Look& look = lookOf(row, column);
      if (look.unmarked.size() <= kShortCell) {
        std::memcpy(end, look.shortCell.data(), kShortCell);
      } else {
        std::ranges::copy(look.unmarked, end);
      }
      end += look.unmarked.size();
    }
    text_.append(row_.data(), end).append(tight_ ? " " : "");
  }

  void addMarkedCells(int row, Band band) {
    const auto isMarked = [&](int column) {
      return column >= band.first && column < band.end &&
             std::ranges::binary_search(marked_, Cell{column, row});
    };
    for (int column = band.first; column < band.end; ++column) {
      const Look& look = lookOf(row, column);
      const bool sharesMark = tight_ && isMarked(column - 1);
      if (!isMarked(column)) {
        text_.append(look.unmarked, sharesMark ? 1 : 0);
        continue;
      }
      // With one gap between them, neighbours are marked as one: [R R R R].
      text_.append(look.padding).append(1, sharesMark ? ' ' : marks_[0]).append(look.symbol);
      text_.append(tight_ && isMarked(column + 1) ? 0 : 1, marks_[1]);
    }
    text_ += tight_ && !isMarked(band.end - 1) ? " " : "";
  }

  const Board& board_;
  int symbolWidth_;
  bool tight_;
  int bandColumns_;
  std::vector<Look> looks_;  // The empty cell, then each seat.
  std::vector<Cell> marked_;
  std::string_view marks_;
  std::string row_;
  std::string text_;
};

}  // namespace

std::string renderBoard(const Game& game, const BoardStyle& style) {
  return BoardView{game, style}.render();
}

}  // namespace connect4::cli
