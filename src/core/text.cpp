#include "connect4/core/text.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <utility>

namespace connect4 {
namespace {

constexpr utf8proc_int32_t kInvalid = -1;
constexpr utf8proc_int32_t kEmojiStyle = 0xFE0F;

struct Character {
  utf8proc_int32_t code;
  std::string_view bytes;
};

const utf8proc_uint8_t* asBytes(const char* text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text);
}

/// Removes the first character of `text`, or its first byte if that starts no character.
Character takeCharacter(std::string_view& text) {
  utf8proc_int32_t code = kInvalid;
  const auto size = utf8proc_iterate(asBytes(&text.front()), std::ssize(text), &code);
  const std::string_view bytes = text.substr(0, size > 0 ? size : 1);
  text.remove_prefix(bytes.size());
  return {code, bytes};
}

bool isPrintable(utf8proc_int32_t code) {
  if (code == kInvalid) {
    return false;
  }
  switch (utf8proc_category(code)) {
    case UTF8PROC_CATEGORY_CC:
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP:
      return false;
    case UTF8PROC_CATEGORY_CF:
      // Joiners and tags are part of emoji and of some scripts. The rest hide or reorder text.
      return code == 0x200C || code == 0x200D || code >= 0xE0020;
    default:
      return true;
  }
}

/// Terminals give a cell to a spacing mark, and none to the later letters of a Hangul syllable.
int widthOf(utf8proc_int32_t code) {
  const utf8proc_property_t& property = *utf8proc_get_property(code);
  if (property.boundclass == UTF8PROC_BOUNDCLASS_V ||
      property.boundclass == UTF8PROC_BOUNDCLASS_T) {
    return 0;
  }
  return property.category == UTF8PROC_CATEGORY_MC ? 1 : utf8proc_charwidth(code);
}

bool isHalfOfFlag(utf8proc_int32_t code) {
  return utf8proc_get_property(code)->boundclass == UTF8PROC_BOUNDCLASS_REGIONAL_INDICATOR;
}

/// What is joined to one of these becomes part of the same picture.
bool startsEmoji(utf8proc_int32_t code) {
  return isHalfOfFlag(code) ||
         utf8proc_get_property(code)->boundclass == UTF8PROC_BOUNDCLASS_EXTENDED_PICTOGRAPHIC;
}

struct Widths {
  int bases = 0;
  int marks = 0;
};

Widths measure(std::string_view text) {
  Widths widths;
  int baseWidth = 0;
  utf8proc_int32_t base = '\n';
  utf8proc_int32_t previous = base;
  utf8proc_int32_t state = 0;
  while (!text.empty()) {
    const utf8proc_int32_t code = std::max(takeCharacter(text).code, 0);
    if (utf8proc_grapheme_break_stateful(std::exchange(previous, code), code, &state)) {
      base = code;
      baseWidth = std::min(widthOf(code), utf8proc_charwidth(code));
      widths.bases += baseWidth;
      widths.marks += widthOf(code) - baseWidth;
    } else if (baseWidth == 1 && (code == kEmojiStyle || isHalfOfFlag(code))) {
      ++widths.bases;  // The cluster is one picture, two cells wide.
      ++baseWidth;
    } else if (!startsEmoji(base)) {
      widths.marks += widthOf(code);
    }
  }
  return widths;
}

std::string mapped(const std::string& text, utf8proc_uint8_t* (*map)(const utf8proc_uint8_t*)) {
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> result{map(asBytes(text.c_str())),
                                                                  std::free};
  return result ? reinterpret_cast<const char*>(result.get()) : text;
}

}  // namespace

int displayWidth(std::string_view text) {
  const Widths widths = measure(text);
  return widths.bases + widths.marks;
}

std::string_view prefixWithin(std::string_view text, int width) {
  std::string_view fitting = text.substr(0, 0);
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view longer =
        text.substr(0, fitting.size() + takeCharacter(rest).bytes.size());
    if (displayWidth(longer) > width) {
      break;
    }
    fitting = longer;
  }
  return fitting;
}

int baseWidth(std::string_view text) { return measure(text).bases; }

// Folding also drops the characters that Unicode lets a font leave undrawn.
bool isVisible(std::string_view text) {
  return displayWidth(trimmed(caseFolded(std::string(text)))) > 0;
}

bool isPrintable(std::string_view text) {
  while (!text.empty()) {
    if (!isPrintable(takeCharacter(text).code)) {
      return false;
    }
  }
  return true;
}

std::string excerpt(std::string_view text, std::size_t limit) {
  std::string safe;
  for (std::size_t count = 0; !text.empty() && count < limit; ++count) {
    const Character character = takeCharacter(text);
    if (isPrintable(character.code)) {
      safe += character.bytes;
      continue;
    }
    for (const char byte : character.bytes) {
      safe += fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
      count += 3;
    }
  }
  return text.empty() ? safe : safe + "...";
}

std::string normalized(const std::string& text) { return mapped(text, utf8proc_NFKC); }
std::string caseFolded(const std::string& text) { return mapped(text, utf8proc_NFKC_Casefold); }

std::string_view takeUntil(char separator, std::string_view& text) {
  const std::string_view before = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(before.size() + 1, text.size()));
  return before;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kBlanks = " \t";
  text.remove_prefix(std::min(text.find_first_not_of(kBlanks), text.size()));
  return text.substr(0, text.find_last_not_of(kBlanks) + 1);
}

std::string asciiLowercase(std::string_view text) {
  std::string lower{text};
  for (char& c : lower) {
    c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  }
  return lower;
}

std::string_view takeFirstCharacter(std::string_view& text) { return takeCharacter(text).bytes; }

std::string withoutColors(std::string_view text) {
  std::string plain;
  for (std::size_t start = 0; (start = text.find("\x1b[")) != std::string_view::npos;) {
    const std::size_t end = std::min(text.find_first_not_of("0123456789;", start + 2), text.size());
    const bool isColor = text.substr(end).starts_with('m');
    plain += text.substr(0, isColor ? start : end);
    text.remove_prefix(isColor ? end + 1 : end);
  }
  return plain.append(text);
}

bool looksLikeUtf16(std::string_view text) {
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
    return true;
  }
  const std::string_view start = text.substr(0, 16);
  return start.size() >= 2 && std::ranges::adjacent_find(start, [](char a, char b) {
                                return (a == 0) == (b == 0);
                              }) == start.end();
}

}  // namespace connect4
