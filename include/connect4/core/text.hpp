#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace connect4 {

/// The number of terminal cells that UTF-8 text takes.
int displayWidth(std::string_view text);

/// As much of the start of `text` as fits in so many cells.
std::string_view prefixWithin(std::string_view text, int width);

/// Counts each grapheme cluster as wide as its first character, so that marks cost nothing.
int baseWidth(std::string_view text);
/// Whether a terminal would show anything but blanks.
bool isVisible(std::string_view text);

/// Whether `text` is valid UTF-8 with nothing in it that could steer a terminal.
bool isPrintable(std::string_view text);

/// `text` made safe to print: other bytes become `\xNN`, and it is cut after `limit` characters.
std::string excerpt(std::string_view text, std::size_t limit = 24);

/// Printable text in a form in which look-alike spellings are equal (Unicode NFKC).
std::string normalized(const std::string& text);
/// The same, without letter case.
std::string caseFolded(const std::string& text);

/// Removes all up to the first `separator` from `text`, and returns what stood before it.
std::string_view takeUntil(char separator, std::string_view& text);
std::string_view trimmed(std::string_view text);
std::string asciiLowercase(std::string_view text);
constexpr bool isAsciiLetter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
constexpr bool isDigit(char c) { return c >= '0' && c <= '9'; }
/// Removes the first character of `text`, which must have one, and returns its bytes.
std::string_view takeFirstCharacter(std::string_view& text);
/// Without the escape sequences that colour it on a terminal.
std::string withoutColors(std::string_view text);

/// Whether text starts as UTF-16 does: with its byte-order mark, or with every other byte zero.
bool looksLikeUtf16(std::string_view text);

}  // namespace connect4
