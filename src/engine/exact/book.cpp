#include "engine/exact/book.hpp"

#include <algorithm>

// The assembler copies the file into the program, whose pages are read only when they are needed.
asm(".data\n"
    ".balign 8\n"
    "connect4_book_begin:\n"
    ".incbin \"" CONNECT4_BOOK_FILE
    "\"\n"
    "connect4_book_end:\n"
    ".text\n");

namespace connect4::exact {

static_assert(std::endian::native == std::endian::little, "the book file is little-endian");

// NOLINTBEGIN(modernize-avoid-c-arrays): only the assembler knows the length
[[gnu::visibility("hidden")]] extern const Book::Entry kBookBegin[] asm("connect4_book_begin");
[[gnu::visibility("hidden")]] extern const Book::Entry kBookEnd[] asm("connect4_book_end");
// NOLINTEND(modernize-avoid-c-arrays)

Book Book::builtIn() { return Book({&kBookBegin[0], &kBookEnd[0]}); }

std::optional<int> Book::find(Word64 mirrorlessKey) const {
  const auto found = std::ranges::lower_bound(entries_, mirrorlessKey, {}, keyOf);
  if (found == entries_.end() || keyOf(*found) != mirrorlessKey) {
    return std::nullopt;
  }
  return scoreOf(*found);
}

}  // namespace connect4::exact
