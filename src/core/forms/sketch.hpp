#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "connect4/core/position_reader.hpp"

namespace connect4::forms {

inline constexpr std::string_view kOrderIsOurs =
    "A board has no history, so the order of its moves is connect4's own.";

/// The one spelling of a usual symbol: `R`, `Y`, `X`, `O`, `1`, `2`, `-1`, or `.` for an empty
/// cell. Empty for any other.
std::string_view usualSymbol(std::string_view symbol);

/// A board as it was written down, before anyone has asked whether a game can lead to it.
class Sketch {
 public:
  using Pair = std::array<std::string_view, 2>;

  /// `symbol` is `.` for an empty cell. Cells come from the left, and rows from the top.
  void addCell(std::string_view symbol);
  /// Throws `Refusal` if empty cells have been written otherwise, as one of the two may be a disc.
  void noteEmptySymbol(std::string_view symbol);
  /// Says that the cell just added holds the last move, or is part of the line that won.
  void markCell() { marked_ = cells_.size() - 1; }
  /// Throws `Refusal` for a row that differs in length from the first.
  void endRow();
  /// Cuts a flat list into the rows of `rules`. Throws `Refusal` if it has another length.
  void fold(const Rules::Values& rules);

  int cellCount() const { return static_cast<int>(cells_.size()); }
  bool hasSameDiscs(const Sketch& other) const;
  /// The disc of whoever is to move, where the text says so.
  std::string toMove;

  /// Finds a game that leads to it. Throws a `Refusal` that says why there is none.
  Reading toReading(const Conventions& conventions) const;

 private:
  struct Side {
    std::string symbol;
    int count = 0;
  };

  std::optional<Pair> knownPair(const Conventions& conventions) const;
  std::array<Side, 2> sidesInTurn(const Conventions& conventions) const;
  Board toBoard(const Rules& rules, std::string_view starter) const;
  bool hangsFromTop() const;
  std::string onOneLine(const std::array<Side, 2>& sides) const;

  /// 0 for an empty cell, and otherwise one more than the index in `sides_`.
  std::vector<std::uint8_t> cells_;
  std::vector<Side> sides_;
  std::optional<std::size_t> marked_;
  std::string emptySymbol_;
  int rows_ = 0;
  int columns_ = 0;
};

}  // namespace connect4::forms
