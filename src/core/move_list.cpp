#include "connect4/core/move_list.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "connect4/core/text.hpp"
#include "connect4/core/words.hpp"

namespace connect4 {
namespace {

bool hasOneDigitColumns(const Rules& rules) { return rules.columns() <= 9; }

}  // namespace

bool isPackedList(std::string_view word, const Rules& rules) {
  // A leading zero pads one number, as in `04`: no list starts with column 0.
  return hasOneDigitColumns(rules) && word.size() > 1 && word.front() != '0' &&
         std::ranges::all_of(word, [](char c) { return c >= '0' && c <= '9'; });
}

Words wordsOfList(std::string_view text) {
  const std::string_view list = trimmed(text.substr(0, text.find('#')));
  const bool isBracketed = list.size() > 1 && list.starts_with('[') && list.ends_with(']');
  return Words{isBracketed ? list.substr(1, list.size() - 2) : list};
}

std::vector<int> parseMoveList(std::string_view text, const Rules& rules) {
  std::vector<int> columns;
  Words words = wordsOfList(text);
  for (std::string_view word = words.next(); !word.empty(); word = words.next()) {
    const bool isOnlyWord = columns.empty() && words.atEnd();
    if (word == "-" && isOnlyWord) {
      break;
    }
    if (isPackedList(word, rules)) {
      if (!isOnlyWord) {
        throw Refusal(fmt::format(
            "'{}' is not one column: write all moves apart (4,4,5) or all together (445)",
            excerpt(word)));
      }
      columns.resize(word.size());
      std::ranges::transform(word, columns.begin(), [](char digit) { return digit - '1'; });
    } else if (const std::optional<int> number = parseDecimal(word)) {
      columns.push_back(*number - 1);
    } else {
      throw Refusal(
          fmt::format("move {}: '{}' is not a column number", columns.size() + 1, excerpt(word)));
    }
  }
  return columns;
}

std::string joinMoves(const Game& game, std::string_view separator) {
  fmt::memory_buffer list;
  for (const int column : game.moves()) {
    const fmt::format_int number{column + 1};
    list.append(list.size() == 0 ? std::string_view{} : separator);
    list.append(number.data(), number.data() + number.size());
  }
  return fmt::to_string(list);
}

std::string formatMoveList(const Game& game) {
  return game.moves().empty() ? "-" : joinMoves(game, hasOneDigitColumns(game.rules()) ? "" : ",");
}

Game replay(Game game, std::span<const int> columns) {
  try {
    for (const int column : columns) {
      game.checkInProgress("the game is already over");
      game.playMove(column);
    }
  } catch (const Refusal& refusal) {
    throw Refusal(fmt::format("move {}: {}", game.moveCount() + 1, refusal.what()));
  }
  return game;
}

Game withPlayers(const Game& game, std::vector<Player> players) {
  return replay(Game{game.rules(), std::move(players)}, game.moves());
}

}  // namespace connect4
