#include "connect4/core/position_reader.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "connect4/core/move_list.hpp"
#include "connect4/core/text.hpp"
#include "connect4/core/words.hpp"
#include "core/document_json.hpp"
#include "core/forms/forms.hpp"
#include "core/forms/kaggle.hpp"
#include "core/forms/plain_text.hpp"
#include "core/limited_json.hpp"

namespace connect4 {
namespace {

using namespace forms;

constexpr std::size_t kNowhere = std::string_view::npos;

/// One way to read a text, and how that went.
struct Attempt {
  std::optional<Reading> reading;
  std::string cause;
};

Attempt attempt(auto read) {
  try {
    return {read()};
  } catch (const Refusal& refusal) {
    return {std::nullopt, refusal.what()};
  }
}

/// The one reading that holds. If neither does, the cause is that of `likelier`.
Reading eitherOf(Attempt moves, Attempt board, const Attempt& likelier) {
  if (moves.reading && board.reading &&
      observedCells(moves.reading->game.board()) != observedCells(board.reading->game.board())) {
    throw Refusal(
        fmt::format("it can be the moves {} or the board {}; write the moves as letters, "
                    "or the board with slashes",
                    excerpt(moves.reading->word, 60), excerpt(board.reading->word, 80)));
  }
  if (!moves.reading && !board.reading) {
    throw Refusal(likelier.cause);
  }
  return std::move(moves.reading ? *moves.reading : *board.reading);
}

Reading readJson(std::string_view text, const Conventions& conventions) {
  // A saved game may have other fields of any name.
  if (text.find("\"format\"") == kNowhere || !parseDocumentJson(text).root.contains("format")) {
    const KaggleJson json = parseKaggleJson(text);
    if (json.steps || json.board) {
      return json.steps ? readEpisode(json, conventions) : readObservation(json, conventions);
    }
  }
  Reading reading{readSavedGame(text)};
  reading.word = formatMoveList(reading.game);
  reading.hasPlayers = true;
  return reading;
}

std::string joined(std::string_view list) {
  std::string word;
  for (Words words{list}; !words.atEnd();) {
    word.append(word.empty() ? "" : ",").append(words.next());
  }
  return word.empty() ? "-" : word;
}

/// `isOneWord` says that the text has no brackets, spaces or comment.
Reading readNumbers(std::string_view text, const Conventions& conventions, bool isOneWord = false) {
  const Rules rules{conventions.rules};
  Reading reading{
      {replay(Game{rules}, parseMoveList(text, rules, conventions.isZeroBased ? 0 : 1))}};
  if (conventions.isZeroBased) {
    reading.word = formatMoveList(reading.game);
  } else {
    reading.word = isOneWord ? std::string(text) : joined(unwrapped(text));
  }
  return reading;
}

/// Most lines of most files are such: digits with commas between, which are no flat board.
bool isBareList(std::string_view text, const Rules::Values& rules) {
  bool hasLaterColumn = false;
  char before = ',';
  for (const char c : text) {
    if (!isDigit(c) && (c != ',' || before == ',')) {
      return false;
    }
    hasLaterColumn |= c > '2';
    before = c;
  }
  return before != ',' &&
         (hasLaterColumn || std::ssize(text) < std::min<long long>(rules.columns, 3) * rules.rows);
}

/// Letters if the first move is one, and otherwise numbers.
Reading readMoves(std::string_view text, const Conventions& conventions) {
  const std::string_view list = unwrapped(text);
  const std::size_t afterNumber = list.find_first_not_of("0123456789 \t\n'\"");
  const std::size_t first = list.find_first_not_of(".) \t\n", afterNumber);
  const bool isNumbered = first != afterNumber || list.find_first_of("123456789") > first;
  if (first != kNowhere && isAsciiLetter(list[first]) && isNumbered) {
    Reading reading{{readLetters(list, Rules{conventions.rules})}};
    reading.word = formatMoveList(reading.game);
    return reading;
  }
  return readNumbers(text, conventions);
}

/// A list of 0, 1 and 2 is a board if it has a number for each cell, or more than three columns
/// could take.
Reading readList(std::string_view text, const Conventions& conventions) {
  const Rules::Values& rules = conventions.rules;
  std::optional<Sketch> flat = readFlatBoard(unwrapped(text));
  const auto asMoves = [&] { return readMoves(text, conventions); };
  const auto asBoard = [&] {
    flat->fold(rules);
    return flat->toReading(conventions);
  };
  // Four digits can be one column of the widest board.
  const bool isTooLong = flat && flat->cellCount() > std::max(3LL * rules.rows, 4LL);
  if (isTooLong && text.find('0') != kNowhere) {
    return asBoard();
  }
  if (!flat || flat->cellCount() != Rules{rules}.cells()) {
    return asMoves();
  }
  const Attempt board = attempt(asBoard);
  return eitherOf(attempt(asMoves), board, board);
}

/// What follows `pos=`, if the text is a link.
std::optional<std::string> positionInLink(std::string_view text) {
  const std::size_t field = std::min(text.find("?pos="), text.find("&pos="));
  if (field == kNowhere) {
    if (text.find("://") != kNowhere) {
      throw Refusal("the link has no pos= in it, and is never opened");
    }
    return std::nullopt;
  }
  text.remove_prefix(field + 5);
  std::string position{text.substr(0, text.find_first_of("&> \t"))};
  for (std::size_t at = 0; (at = position.find('%', at)) != kNowhere; ++at) {
    if (asciiLowercase(position.substr(at, 3)) == "%2c") {
      position.replace(at, 3, ",  ");
    }
  }
  return position;
}

Reading readBarePosition(std::string_view line, const Conventions& conventions) {
  if (line.find('/') != kNowhere || line.find('=') != kNowhere) {
    const std::optional<std::string> position = positionInLink(line);
    if (position || line.find('/') != kNowhere) {
      return position ? readMoves(*position, {conventions.rules})
                      : readBoardOnOneLine(line, conventions).toReading(conventions);
    }
  }
  if (const std::string_view rows = trimmed(unwrapped(line)); rows.starts_with('[')) {
    return readBoardOnOneLine(rows, conventions).toReading(conventions);
  }
  return readList(line, conventions);
}

/// What may follow a position in the output of `solve`: one score, or one for each column.
struct Scores {
  bool areScores = true;
  bool mayBeMoves = true;
  bool isLoneZero = false;
};

Scores scoresIn(std::string_view text, const Rules::Values& rules) {
  Scores scores{.areScores = text.find_first_of(",;") == kNowhere,
                .isLoneZero = trimmed(text) == "0"};
  int count = 0;
  for (Words words{text}; scores.areScores && !words.atEnd(); ++count) {
    const std::string_view word = words.next();
    const std::optional<int> size = parseDecimal(word.substr(word.starts_with('-') ? 1 : 0));
    scores.areScores = size ? 2LL * *size <= 1LL * rules.rows * rules.columns + 1
                            : word == "?" || (word == "x" && trimmed(text) != word);
    scores.mayBeMoves &= isDigit(word.front());
  }
  scores.areScores &= count == 1 || count == rules.columns;
  return scores;
}

Reading readLine(std::string_view line, const Conventions& conventions) {
  const std::size_t end = line.starts_with('[') ? line.rfind(']') + 1 : line.find_first_of(" \t");
  const std::string_view position = line.substr(0, end);
  const Scores scores = end < line.size() && end > 0 && !position.ends_with(',')
                            ? scoresIn(line.substr(end), conventions.rules)
                            : Scores{false};
  const auto withoutScores = [&] { return readBarePosition(position, conventions); };
  const auto asWhole = [&] { return readBarePosition(line, conventions); };
  if (!scores.areScores) {
    return asWhole();
  }
  const bool isApart =
      position.find_first_not_of("0123456789,;") == kNowhere &&
      !isPackedList(position, Rules{conventions.rules}, conventions.isZeroBased ? 0 : 1) &&
      (position.size() <= 4 || !parseDecimal(position));
  if (!isApart || !scores.mayBeMoves || (scores.isLoneZero && !conventions.isZeroBased)) {
    return withoutScores();
  }
  // `4 4` has always been two moves. In `4,4,5 2` the space stands out.
  if (parseDecimal(position) || !conventions.mayHaveScore) {
    return asWhole();
  }
  if (const std::optional<Reading> whole = attempt(asWhole).reading) {
    throw Refusal(fmt::format(
        "it can be the moves {}, or {} and a score; use commas throughout, or leave the score out",
        excerpt(whole->word, 60), excerpt(position, 60)));
  }
  return withoutScores();
}

/// A drawn board or, without its comments, one list of moves or cells.
Reading readLines(std::string_view text, std::string_view list, const Conventions& conventions) {
  const auto asList = [&] { return readList(list, conventions); };
  if (std::ranges::count(list, '[') == 1 && list.starts_with('[') && list.ends_with(']')) {
    if (Attempt whole = attempt(asList); whole.reading) {
      return std::move(*whole.reading);
    }
  }
  if (list.starts_with('[') && list.substr(1).starts_with("\n[\n")) {
    std::string joinedRows{unwrapped(list)};
    std::ranges::replace(joinedRows, '\n', ' ');
    return readBoardOnOneLine(joinedRows, conventions).toReading(conventions);
  }
  bool isDrawn = true;
  const Attempt board = attempt([&] {
    const std::optional<Sketch> sketch = readDrawnBoard(text, conventions);
    isDrawn = sketch.has_value();
    return sketch ? std::optional{sketch->toReading(conventions)} : std::nullopt;
  });
  // Lines of numbers with no 0 among them are a board only if that works out.
  const bool isNumbers = list.find_first_not_of("123456789,; \t\n") == kNowhere;
  const Attempt moves = attempt([&] { return readMoves(list, conventions); });
  if (!board.reading && !moves.reading && (!isDrawn || isNumbers)) {
    Attempt whole = attempt(asList);
    return whole.reading ? std::move(*whole.reading)
                         : throw Refusal(isNumbers ? whole.cause
                                                   : "it has no board, and is no list of moves (" +
                                                         whole.cause + ")");
  }
  return eitherOf(moves, board, board);
}

Reading readPlainText(std::string_view text, const Conventions& conventions) {
  if (text.find('\n') == kNowhere) {
    return readLine(trimmed(text.substr(0, text.find('#'))), conventions);
  }
  const std::string list = withoutComments(text);
  if (list.empty() && text.find('#') != kNowhere) {
    throw Refusal("it has nothing but comments");
  }
  return list.find('\n') == kNowhere ? readLine(list, conventions)
                                     : readLines(text, list, conventions);
}

}  // namespace

Reading readPosition(std::string_view text, const Conventions& conventions) {
  checkSizeAndEncoding(text);
  if (isBareList(text, conventions.rules)) {
    return readNumbers(text, conventions, true);
  }
  text.remove_prefix(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
  text = text.starts_with('{') ? text : withoutCode(text);
  if (const std::size_t start = text.find_first_not_of(" \t\r\n");
      start != kNowhere && text[start] == '{') {
    return readJson(text, conventions);
  }
  if (!isPlainText(text)) {
    Conventions plain = conventions;
    std::ranges::transform(plain.discs, plain.discs.begin(), toPlainText);
    plain.first = toPlainText(plain.first);
    return readPlainText(toPlainText(text), plain);
  }
  return readPlainText(text, conventions);
}

}  // namespace connect4
