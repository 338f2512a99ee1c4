#include "engine/exact/book.hpp"

#include <algorithm>

#include "engine/embedded_file.hpp"

CONNECT4_EMBED_FILE(connect4_book);

namespace connect4::exact {

// NOLINTBEGIN(modernize-avoid-c-arrays): only the assembler knows the length
[[gnu::visibility("hidden")]] extern const Book::Entry kBookBegin[] asm("connect4_book");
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
