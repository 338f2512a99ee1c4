#include <fmt/format.h>

#include "connect4/core/text.hpp"
#include "connect4/core/words.hpp"
#include "core/forms/forms.hpp"
#include "core/forms/row.hpp"

namespace connect4::forms {

Sketch readBoardOnOneLine(std::string_view text, const Conventions& conventions) {
  const char rowEnd = text.find('/') != std::string_view::npos ? '/' : ']';
  Sketch sketch;
  for (int number = 1; text.find_first_not_of(" \t,;") != std::string_view::npos; ++number) {
    try {
      Row{takeUntil(rowEnd, text), conventions.discs}.addTo(sketch);
      sketch.endRow();
    } catch (const Refusal& refusal) {
      throw Refusal(fmt::format("row {} from the top: {}", number, refusal.what()));
    }
  }
  return sketch;
}

std::optional<Sketch> readFlatBoard(std::string_view text) {
  if (!std::ranges::all_of(text, [](char c) { return c <= '2' || c == ';'; })) {
    return std::nullopt;
  }
  Sketch sketch;
  Words words{text};
  for (std::string_view word = words.next(); !word.empty(); word = words.next()) {
    const bool isPacked = sketch.cellCount() == 0 && words.atEnd();
    while (!word.empty()) {
      const std::string_view number = isPacked ? word.substr(0, 1) : word;
      word.remove_prefix(number.size());
      const std::string_view symbol = usualSymbol(number);
      if (symbol.empty() || number == ".") {
        return std::nullopt;
      }
      sketch.addCell(symbol);
    }
  }
  return sketch;
}

}  // namespace connect4::forms
