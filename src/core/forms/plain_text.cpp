#include "core/forms/plain_text.hpp"

#include <algorithm>

#include "connect4/core/errors.hpp"
#include "connect4/core/text.hpp"

namespace connect4::forms {
namespace {

std::string_view plainCharacter(std::string_view character) {
  const auto isOneOf = [&](std::string_view characters) {
    return character.size() == 3 && characters.find(character) != std::string_view::npos;
  };
  if (isOneOf("\uFE0E\uFE0F\u20E3\uFEFF\u200B")) {
    return "";
  }
  if (isOneOf("│┃║")) {
    return "|";
  }
  return isOneOf("−–") || (character >= "\u2500" && character <= "\u257F") ? "-" : character;
}

}  // namespace

bool isPlainText(std::string_view text) {
  return std::ranges::all_of(text, [](char c) { return (c >= ' ' && c <= '~') || c == '\n'; });
}

std::string toPlainText(std::string_view text) {
  if (text.find('\0') != std::string_view::npos) {
    throw Refusal("it is not text");
  }
  std::string plain;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    const std::string normal = isPlainText(line) ? "" : normalized(withoutColors(line));
    plain += isPlainText(line) ? line : "";
    for (std::string_view rest = normal; !rest.empty();) {
      plain += plainCharacter(takeFirstCharacter(rest));
    }
    if (!text.empty()) {
      plain += '\n';
      text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
    }
  }
  return plain;
}

std::string_view withoutCode(std::string_view text) {
  if (const std::string_view start =
          text.substr(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
      start.starts_with("```") && start.find('\n') != std::string_view::npos) {
    const std::string_view inside = start.substr(start.find('\n') + 1);
    const std::size_t end = std::min(inside.find("```"), inside.size());
    const bool isAll = inside.find_first_not_of("` \t\r\n", end) == std::string_view::npos;
    text = isAll ? inside.substr(0, end) : text;
  }
  // As in `board = array([[0, 1], [2, 1]], dtype=int8)`.
  const std::size_t open = text.find('[');
  const std::size_t close = text.rfind(']');
  const bool isCall =
      open != std::string_view::npos && open > 1 && close > open &&
      close != std::string_view::npos &&
      (text.substr(0, open).ends_with("(") || text.substr(0, open).ends_with("= ")) &&
      text.substr(0, open).find_first_of("\n{#") == std::string_view::npos &&
      text.find_first_of("0123456789", text.find_first_of(")\n", close)) == std::string_view::npos;
  return isCall ? text.substr(open, close + 1 - open) : text;
}

std::string withoutComments(std::string_view text) {
  std::string kept;
  while (!text.empty()) {
    std::string_view line = takeUntil('\n', text);
    if (line = trimmed(takeUntil('#', line)); !line.empty()) {
      kept.append(kept.empty() ? "" : "\n").append(line);
    }
  }
  return kept;
}

}  // namespace connect4::forms
