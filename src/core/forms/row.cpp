#include "core/forms/row.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "connect4/core/text.hpp"

namespace connect4::forms {
namespace {

bool isBetweenCells(char c) {
  constexpr std::string_view kGaps = " \t,;|[]()<>'\"";
  return std::ranges::find(kGaps, c) != kGaps.end();
}

}  // namespace

std::optional<std::string_view> insideFrame(std::string_view line) {
  const std::size_t first = line.find('|');
  const std::size_t last = line.rfind('|');
  const auto isLabel = [](std::string_view text) {
    return text.find_first_not_of(" \t0123456789") == std::string_view::npos;
  };
  if (first == last || !isLabel(line.substr(0, first)) || !isLabel(line.substr(last + 1))) {
    return std::nullopt;
  }
  return line.substr(first + 1, last - first - 1);
}

Row::Row(std::string_view line, std::span<const std::string> discs) : discs_(discs) {
  const std::optional<std::string_view> inside = insideFrame(line);
  std::string_view rest = inside.value_or(line);
  cells_.reserve(std::min<std::size_t>(rest.size(), Rules::kMaxSide));
  // Where each cell has bars of its own, an empty one may be blank.
  const bool hasBoxes = inside && rest.find('|') != std::string_view::npos &&
                        std::ranges::find(discs, "|") == discs.end();
  const auto addWords = [&](std::string_view text, bool isBox) {
    const int before = size();
    while (size() <= Rules::kMaxSide) {
      const std::string_view word = takeWord(text);
      if (word.empty()) {
        break;
      }
      std::string_view after = text;
      const bool standsApart = isBox || size() > before || !takeWord(after).empty();
      const bool isUsual = !usualSymbol(word).empty();
      const bool isSpaced = inside && !isBox && (standsApart || !text.empty());
      addWord(word, isSpaced || (standsApart && isUsual));
      cells_.back().isMarked = isSpaced && text.find_first_of(")]") == 0;
    }
    if (isBox && size() == before) {
      cells_.push_back({" ", "."});
    }
  };
  if (!hasBoxes) {
    addWords(rest, false);
    return;
  }
  for (auto boxes = std::ranges::count(rest, '|'); boxes >= 0 && size() <= Rules::kMaxSide;
       --boxes) {
    addWords(takeUntil('|', rest), true);
  }
}

std::string_view Row::takeWord(std::string_view& text) const {
  std::size_t length = 0;
  for (; !text.empty(); text.remove_prefix(1)) {
    for (const std::string& disc : discs_) {
      if (text.starts_with(disc) &&
          (text.size() == disc.size() || isBetweenCells(text[disc.size()]))) {
        length = std::max(length, disc.size());
      }
    }
    if (length == 0) {
      length = std::ranges::find_if(text, isBetweenCells) - text.begin();
    }
    if (length > 0) {
      break;
    }
  }
  const std::string_view word = text.substr(0, length);
  text.remove_prefix(length);
  return word;
}

/// Unless it is one cell, each of its characters is.
void Row::addWord(std::string_view word, bool isOneCell) {
  const auto isDisc = [&](std::string_view symbol) {
    return std::ranges::find(discs_, symbol) != discs_.end();
  };
  for (isOneCell = isOneCell || isDisc(word); !word.empty() && size() <= Rules::kMaxSide;) {
    const std::string_view symbol = isOneCell ? std::exchange(word, {}) : takeFirstCharacter(word);
    cells_.push_back({symbol, isDisc(symbol) ? symbol : usualSymbol(symbol)});
  }
}

int Row::unknownCount() const {
  return static_cast<int>(std::ranges::count(cells_, std::string_view{}, &Entry::meant));
}

int Row::longestRun() const {
  int longest = 0;
  for (int run = 0; const Entry& cell : cells_) {
    run = cell.meant.empty() ? 0 : run + 1;
    longest = std::max(longest, run);
  }
  return longest;
}

bool Row::isProse() const {
  std::ptrdiff_t letters = 0;
  for (const Entry& cell : cells_) {
    letters += cell.meant.empty() ? std::ranges::count_if(cell.written, isAsciiLetter) : 0;
  }
  return letters > 1 || unknownCount() == size();
}

void Row::addTo(Sketch& sketch, bool takesAnyDisc) const {
  // A disc with a number after it is a move still to come, as the coach draws it.
  const auto isToCome = [&](std::string_view symbol) {
    const std::string_view disc = symbol.substr(0, symbol.find_last_not_of("0123456789") + 1);
    return disc != symbol &&
           (!usualSymbol(disc).empty() || std::ranges::find(discs_, disc) != discs_.end());
  };
  for (int column = 1; const Entry& cell : cells_) {
    if (cell.meant == ".") {
      sketch.noteEmptySymbol(cell.written.substr(cell.written.starts_with('-') ? 1 : 0));
    }
    if (!cell.meant.empty()) {
      sketch.addCell(cell.meant);
    } else if (takesAnyDisc) {
      sketch.addCell(isToCome(cell.written) ? "." : cell.written);
    } else {
      throw Refusal(fmt::format("'{}' in column {} is not a disc or an empty cell",
                                excerpt(cell.written), column));
    }
    if (cell.isMarked) {
      sketch.markCell();
    }
    ++column;
  }
}

}  // namespace connect4::forms
