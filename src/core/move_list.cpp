#include "connect4/core/move_list.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "connect4/core/text.hpp"
#include "connect4/core/words.hpp"

namespace connect4 {
namespace {

bool hasOneDigitColumns(const Rules& rules, int firstColumn = 1) {
  return firstColumn + rules.columns() <= 10;
}

[[noreturn]] void refuseColumn(std::size_t index, bool looksZeroBased, const Rules& rules,
                               int firstColumn) {
  throw Refusal(
      fmt::format("move {}: no such column (the board has {}-{}){}", index + 1, firstColumn,
                  firstColumn + rules.columns() - 1,
                  looksZeroBased ? "; a list that counts from 0 needs --zero-based" : ""));
}

}  // namespace

bool isPackedList(std::string_view word, const Rules& rules, int firstColumn) {
  // Where no list starts with column 0, a leading zero pads one number, as in `04`.
  return hasOneDigitColumns(rules, firstColumn) && word.size() > 1 &&
         word.front() >= '0' + firstColumn && std::ranges::all_of(word, isDigit);
}

std::string_view unwrapped(std::string_view list) {
  list = trimmed(list.substr(0, list.find('#')));
  const std::string_view item = trimmed(list.substr(0, list.find_last_not_of(",;\r\n ") + 1));
  for (const std::string_view pair : {"[]", "()", "\"\"", "''"}) {
    if (item.size() > 1 && item.front() == pair.front() && item.back() == pair.back()) {
      return item.substr(1, item.size() - 2);
    }
  }
  return list;
}

std::vector<int> parseMoveList(std::string_view text, const Rules& rules, int firstColumn) {
  std::vector<int> columns;
  // One more than the cells is enough for `replay` to refuse the list.
  const auto add = [&](int number, bool startsWithZero) {
    if (number < firstColumn || number - firstColumn >= rules.columns()) {
      refuseColumn(columns.size(), firstColumn > 0 && startsWithZero, rules, firstColumn);
    }
    columns.push_back(number - firstColumn);
    return std::ssize(columns) <= rules.cells();
  };
  columns.reserve(std::min<std::size_t>(text.size(), rules.cells()));
  Words words{!text.empty() && isDigit(text.front()) && text.find('#') == std::string_view::npos
                  ? text
                  : unwrapped(text)};
  for (std::string_view word = words.next(); !word.empty(); word = words.next()) {
    const bool isOnlyWord = columns.empty() && words.atEnd();
    if (word == "-" && isOnlyWord) {
      break;
    }
    if (isPackedList(word, rules, firstColumn)) {
      if (!isOnlyWord) {
        throw Refusal(fmt::format(
            "'{}' is not one column: write all moves apart (4,4,5) or all together (445)",
            excerpt(word)));
      }
      for (const char digit : word.substr(0, rules.cells() + 1)) {
        add(digit - '0', digit == '0');
      }
    } else if (const std::optional<int> number = parseDecimal(word); !number) {
      throw Refusal(
          fmt::format("move {}: '{}' is not a column number", columns.size() + 1, excerpt(word)));
    } else if (!add(*number, word.front() == '0')) {
      break;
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

Game withOnlyHumans(const Game& game) {
  std::vector<Player> players = game.players();
  for (Player& player : players) {
    player.computer.reset();
    player.bot.reset();
  }
  return withPlayers(game, std::move(players));
}

}  // namespace connect4
