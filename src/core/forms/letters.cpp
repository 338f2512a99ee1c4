#include <fmt/format.h>

#include "connect4/core/text.hpp"
#include "connect4/core/words.hpp"
#include "core/forms/forms.hpp"

namespace connect4::forms {
namespace {

constexpr std::string_view kDigits = "0123456789";

std::string_view takeAll(std::string_view characters, std::string_view& text) {
  const std::string_view taken = text.substr(0, text.find_first_not_of(characters));
  text.remove_prefix(taken.size());
  return taken;
}

/// Skips quotes, `!` and `?`, and a move's number, as in `12.`, `12...` or `12)`.
void skipRemarks(std::string_view& word) {
  takeAll("!?'\".", word);
  std::string_view rest = word;
  if (!takeAll(kDigits, rest).empty() && !takeAll(".)", rest).empty()) {
    word = rest;
  }
}

void playLetter(Game& game, char letter, std::optional<int> row) {
  const int column = letter - 'a';
  if (column >= game.rules().columns()) {
    throw Refusal(fmt::format("no column {} (the board has a-{:c})", letter,
                              'a' + game.rules().columns() - 1));
  }
  game.checkInProgress("the game is already over");
  if (!game.board().canDrop(column)) {
    throw Refusal(fmt::format("column {} is full", letter));
  }
  if (const int landing = game.board().height(column) + 1; row && row != landing) {
    throw Refusal(fmt::format("a disc in column {} lands on row {}", letter, landing));
  }
  game.playMove(column);
}

}  // namespace

Game readLetters(std::string_view text, const Rules& rules) {
  Game game{rules};
  try {
    for (Words words{text}; !words.atEnd();) {
      const std::string_view word = words.next();
      std::string_view rest = word;
      for (skipRemarks(rest); !rest.empty(); skipRemarks(rest)) {
        if (!isAsciiLetter(rest.front())) {
          throw Refusal(
              fmt::format("'{}' is not a column's letter or a cell such as d1", excerpt(word)));
        }
        const char letter = asciiLowercase(rest.substr(0, 1)).front();
        rest.remove_prefix(1);
        playLetter(game, letter, parseDecimal(takeAll(kDigits, rest)));
      }
    }
  } catch (const Refusal& refusal) {
    throw Refusal(fmt::format("move {}: {}", game.moveCount() + 1, refusal.what()));
  }
  return game;
}

}  // namespace connect4::forms
