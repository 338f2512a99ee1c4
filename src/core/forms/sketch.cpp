#include "core/forms/sketch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "connect4/core/move_list.hpp"
#include "connect4/core/move_order.hpp"
#include "connect4/core/text.hpp"

namespace connect4 {
namespace forms {
namespace {

using Pair = Sketch::Pair;

/// The first of each usually starts.
constexpr auto kUsualPairs = std::to_array<Pair>({{"R", "Y"}, {"X", "O"}, {"1", "2"}, {"1", "-1"}});
constexpr auto kLongerSpellings = std::to_array<Pair>({{"-1", "-1"},
                                                       {"-0", "."},
                                                       {"🔴", "R"},
                                                       {"🟡", "Y"},
                                                       {"⚪", "."},
                                                       {"⚫", "."},
                                                       {"○", "."},
                                                       {"⬜", "."},
                                                       {"⬛", "."},
                                                       {"·", "."}});

Pair pairOf(const std::vector<std::string>& discs) { return {discs[0], discs[1]}; }

/// The disc that `first` names, as a sketch has it.
std::string_view discNamed(std::string_view first, const std::vector<std::string>& discs) {
  if (std::ranges::find(discs, first) != discs.end()) {
    return first;
  }
  const std::string name = asciiLowercase(first);
  return usualSymbol(name == "red" || name == "yellow" ? first.substr(0, 1) : first);
}

}  // namespace

std::string_view usualSymbol(std::string_view symbol) {
  // `-1.` and `1.0` are how arrays of floating-point numbers are printed.
  if (const std::size_t point = symbol.size() > 1 ? symbol.find('.', 1) : 0;
      point > 0 && point < symbol.size() && isDigit(symbol[point - 1]) &&
      symbol.find_first_not_of('0', point + 1) == std::string_view::npos) {
    symbol = symbol.substr(0, point);
  }
  if (symbol.size() == 1) {
    constexpr std::string_view kWritten = ".0_12RYXOryxo";
    constexpr std::string_view kMeant = "...12RYXORYXO";
    const auto index = std::ranges::find(kWritten, symbol.front()) - kWritten.begin();
    return kMeant.substr(index, 1);
  }
  const auto* const found =
      std::ranges::find(kLongerSpellings, symbol, [](const Pair& pair) { return pair[0]; });
  return found == kLongerSpellings.end() ? "" : (*found)[1];
}

void Sketch::addCell(std::string_view symbol) {
  if (cellCount() == Rules::kMaxSide * Rules::kMaxSide) {
    throw Refusal("it has more cells than the largest board");
  }
  if (symbol == ".") {
    cells_.push_back(0);
    return;
  }
  auto side = std::ranges::find(sides_, symbol, &Side::symbol);
  if (side == sides_.end()) {
    if (sides_.size() == 2) {
      throw Refusal(fmt::format("'{}' is a third kind of disc, after '{}' and '{}'",
                                excerpt(symbol), excerpt(sides_[0].symbol),
                                excerpt(sides_[1].symbol)));
    }
    side = sides_.insert(side, {std::string(symbol)});
  }
  ++side->count;
  cells_.push_back(static_cast<std::uint8_t>(side - sides_.begin() + 1));
}

void Sketch::noteEmptySymbol(std::string_view symbol) {
  if (emptySymbol_.empty()) {
    emptySymbol_ = symbol;
  } else if (symbol.front() != emptySymbol_.front() &&
             (symbol.size() == 1 || emptySymbol_.size() == 1)) {
    throw Refusal(
        fmt::format("both '{}' and '{}' stand for an empty cell; if one is a disc, give --discs",
                    excerpt(emptySymbol_), excerpt(symbol)));
  }
}

void Sketch::endRow() {
  const int length = cellCount() - rows_ * columns_;
  if (rows_++ > 0 && length != columns_) {
    throw Refusal(fmt::format("the rows are ragged: this one has {} cells, and the top one has {}",
                              length, columns_));
  }
  if (rows_ > Rules::kMaxSide) {
    throw Refusal(fmt::format("it has more than {} rows", Rules::kMaxSide));
  }
  columns_ = length;
}

void Sketch::fold(const Rules::Values& rules) {
  if (cellCount() != Rules{rules}.cells()) {
    throw Refusal(fmt::format("the board has {} cells, not {} rows of {}", cellCount(), rules.rows,
                              rules.columns));
  }
  rows_ = rules.rows;
  columns_ = rules.columns;
}

bool Sketch::hasSameDiscs(const Sketch& other) const {
  return columns_ == other.columns_ && cells_ == other.cells_ &&
         std::ranges::equal(sides_, other.sides_, {}, &Side::symbol, &Side::symbol);
}

Reading Sketch::toReading(const Conventions& conventions) const {
  if (conventions.rules.players != 2) {
    throw Refusal("a board is read for two players only");
  }
  const Rules rules{{rows_, columns_, conventions.rules.connect}};
  const std::array<Side, 2> sides = sidesInTurn(conventions);
  const auto& [starter, other] = sides;
  const Board board = toBoard(rules, starter.symbol);
  if (starter.count > other.count + 1) {
    throw Refusal(fmt::format("'{}' has {} discs and '{}' has {}, but {}", excerpt(starter.symbol),
                              starter.count, excerpt(other.symbol), other.count,
                              "players who take turns are never more than one apart"));
  }
  const std::vector<int> moves = findMoveOrder(
      board, marked_ ? std::optional{static_cast<int>(*marked_ % columns_)} : std::nullopt);

  // A yellow disc stays yellow, even where it started.
  const bool isSwapped =
      conventions.discs.size() == 2 && knownPair(conventions) == pairOf(conventions.discs)
          ? starter.symbol == conventions.discs[1]
          : starter.symbol == "Y" && other.symbol == "R";
  Game start{rules};
  if (isSwapped) {
    std::vector<Player> players = start.players();
    std::swap(players[0].disc, players[1].disc);
    start = Game{rules, std::move(players)};
  }
  Reading reading{{replay(std::move(start), moves)}, onOneLine(sides)};
  reading.isBoard = true;
  reading.hasSwappedDiscs = isSwapped;
  reading.remark = kOrderIsOurs;
  if (rules.values() != conventions.rules) {
    reading.remark += fmt::format(" It has {} rows of {}.", rows_, columns_);
  }
  const auto nameOf = [](std::string_view disc) {
    const char* const color = disc == "R" ? "Red" : "Yellow";
    return disc == "R" || disc == "Y" ? color : excerpt(disc);
  };
  const std::string& shown = conventions.discs.size() == 2 ? conventions.discs[isSwapped ? 1 : 0]
                                                           : reading.game.players()[0].disc;
  if (starter.symbol != shown && !moves.empty()) {
    reading.remark += ' ' + nameOf(starter.symbol) + " started, and is " + nameOf(shown) + " here.";
  }
  if (!reading.game.isOver()) {
    reading.remark += ' ' + nameOf(sides.at(moves.size() % 2).symbol) + " is to move.";
  }
  return reading;
}

/// The board's two discs, the one that usually starts first. Empty if they are no known pair.
std::optional<Sketch::Pair> Sketch::knownPair(const Conventions& conventions) const {
  const std::string_view first = discNamed(conventions.first, conventions.discs);
  const auto fits = [&](const Pair& pair) {
    const auto has = [&](std::string_view disc) { return disc == pair[0] || disc == pair[1]; };
    return std::ranges::all_of(sides_, has, &Side::symbol) && (first.empty() || has(first));
  };
  if (conventions.discs.size() == 2 && fits(pairOf(conventions.discs))) {
    return pairOf(conventions.discs);
  }
  const auto* const found = std::ranges::find_if(kUsualPairs, fits);
  if (found == kUsualPairs.end() && !first.empty()) {
    throw Refusal(fmt::format("--first {} is not a disc of this board", excerpt(first)));
  }
  return found == kUsualPairs.end() ? std::nullopt : std::optional{*found};
}

/// The starter is the side with more discs, or else whom the flag, the text or custom names.
std::array<Sketch::Side, 2> Sketch::sidesInTurn(const Conventions& conventions) const {
  const std::optional<Pair> pair = knownPair(conventions);
  std::array<Side, 2> sides;
  std::ranges::copy(sides_, sides.begin());
  for (std::size_t index = 0; pair && index < 2; ++index) {
    const auto side = std::ranges::find(sides_, pair->at(index), &Side::symbol);
    sides.at(index) = side != sides_.end() ? *side : Side{std::string(pair->at(index))};
  }
  const std::string_view first = discNamed(conventions.first, conventions.discs);
  const int marked = marked_ ? cells_[*marked_] : 0;
  bool secondStarts = sides[1].count > sides[0].count;
  if (sides[0].count == sides[1].count) {
    if (!first.empty() || !toMove.empty()) {
      secondStarts = sides[1].symbol == (toMove.empty() ? first : toMove);
    } else if (marked > 0) {
      secondStarts = sides[0].symbol == sides_[marked - 1].symbol;
    } else if (!pair) {
      throw Refusal(fmt::format("either '{}' or '{}' can have started; give --discs, in turn",
                                excerpt(sides[0].symbol), excerpt(sides[1].symbol)));
    }
  }
  if (secondStarts) {
    std::swap(sides[0], sides[1]);
  }
  if (!first.empty() && first != sides[0].symbol) {
    throw Refusal(fmt::format("--first {} does not fit this board, where '{}' started",
                              excerpt(first), excerpt(sides[0].symbol)));
  }
  if (sides[0].count > sides[1].count && toMove == sides[0].symbol) {
    throw Refusal(fmt::format("{} has more discs, and cannot be to move", toMove));
  }
  return sides;
}

Board Sketch::toBoard(const Rules& rules, std::string_view starter) const {
  const int starterCell = !sides_.empty() && sides_.front().symbol == starter ? 1 : 2;
  Board board{rules};
  for (int row = 0; row < rows_; ++row) {
    for (int column = 0; column < columns_; ++column) {
      const int cell = cells_[(rows_ - 1 - row) * columns_ + column];
      if (cell > 0 && board.dropDisc(column, colorOf(cell == starterCell ? 0 : 1)).row != row) {
        throw Refusal(fmt::format(
            "a disc floats in column {}, row {}{}", column + 1, row + 1,
            hangsFromTop() ? "; the board may be upside down, as the top row comes first" : ""));
      }
    }
  }
  return board;
}

bool Sketch::hangsFromTop() const {
  const auto isHeld = [](int above, int below) { return above > 0 || below == 0; };
  return std::equal(cells_.begin(), cells_.end() - columns_, cells_.begin() + columns_, isHeld);
}

/// With X for a starter whose own disc would not read back as such.
std::string Sketch::onOneLine(const std::array<Side, 2>& sides) const {
  const bool isUsual = std::ranges::any_of(std::span{kUsualPairs}.first(3), [&](const Pair& pair) {
    const bool isAhead = sides[0].count > sides[1].count;
    return pair == Pair{sides[0].symbol, sides[1].symbol} ||
           (isAhead && pair == Pair{sides[1].symbol, sides[0].symbol});
  });
  std::string symbols = ".";
  for (const Side& side : sides_) {
    const char stand = side.symbol == sides[0].symbol ? 'X' : 'O';
    symbols += isUsual ? side.symbol.front() : stand;
  }
  std::string line;
  line.reserve(cells_.size() + rows_);
  for (int column = 0; const std::uint8_t cell : cells_) {
    if (column++ == columns_) {
      line += '/';
      column = 1;
    }
    line += symbols[cell];
  }
  return rows_ == 1 ? line + '/' : line;
}

}  // namespace forms

void checkFirst(std::string_view symbol, const std::vector<std::string>& discs) {
  if (const std::string_view disc = forms::discNamed(symbol, discs); disc.empty() || disc == ".") {
    throw Refusal(fmt::format("'{}' is not a disc (R, Y, X, O, 1, 2 or -1)", excerpt(symbol)));
  }
}

}  // namespace connect4
