#pragma once

#include <span>

#include "core/forms/sketch.hpp"

namespace connect4::forms {

/// One line of text, taken as the cells of a row: `..OXX..`, `| . (R) Y |`, `[ 0. -1.  1.]`.
class Row {
 public:
  /// `discs` are symbols that count as discs, whatever else they look like. The row refers to both.
  Row(std::string_view line, std::span<const std::string> discs);

  int size() const { return static_cast<int>(cells_.size()); }
  /// How many cells are no disc and no empty cell that is known.
  int unknownCount() const;
  /// The most known cells in a row.
  int longestRun() const;
  /// Whether it has the words of a sentence, rather than symbols.
  bool isProse() const;
  /// Throws `Refusal` at an unknown symbol, unless any may be a disc.
  void addTo(Sketch& sketch, bool takesAnyDisc = false) const;

 private:
  struct Entry {
    std::string_view written;
    /// As `usualSymbol` has it. Empty if unknown.
    std::string_view meant;
    bool isMarked = false;
  };

  std::string_view takeWord(std::string_view& text) const;
  void addWord(std::string_view word, bool isOneCell);

  std::span<const std::string> discs_;
  std::vector<Entry> cells_;
};

/// What stands between the outer bars of a row that has them, and at most a number beside them.
std::optional<std::string_view> insideFrame(std::string_view line);

}  // namespace connect4::forms
