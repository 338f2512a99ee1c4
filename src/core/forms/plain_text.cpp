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
