#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "connect4/core/text.hpp"
#include "connect4/core/words.hpp"
#include "core/forms/forms.hpp"
#include "core/forms/row.hpp"

namespace connect4::forms {
namespace {

/// More than a board in bands or a few boards with text between them can have.
constexpr std::size_t kMostBlocks = 2000;

struct Line {
  int number;
  std::string_view text;
};

/// The numbers or letters above the columns.
struct Labels {
  int first = 0;
  int count = 0;
};

/// Rows that follow one another.
struct Block {
  Labels labels;
  std::vector<Line> lines;
  /// The text just above and just below.
  std::array<Line, 2> neighbours{};
};

/// `+---+---+`, or the blank lines inside a frame.
bool isBorder(std::string_view line) {
  const std::optional<std::string_view> inside = insideFrame(line);
  if (inside && line.find("--") == std::string_view::npos &&
      line.find("|-|") == std::string_view::npos) {
    return trimmed(*inside).find_first_not_of('=') == std::string_view::npos;
  }
  return !trimmed(line).empty() &&
         line.find_first_not_of(" \t+-=|:[],;`") == std::string_view::npos;
}

/// Whether these count up, as digits or as letters from `a`. After 9 comes 0.
bool countUp(std::string_view labels) {
  const auto breaks = [](char left, char right) { return right != (left == '9' ? '0' : left + 1); };
  return (labels.empty() || isDigit(labels.front()) || labels.front() == 'a') &&
         std::ranges::adjacent_find(labels, breaks) == labels.end();
}

/// `1 2 3 4`, `0123456` or `| a | b | c | d |`. Only a last digit counts, as wide labels may be
/// written downwards.
std::optional<Labels> labelsIn(std::string_view line, int fewest) {
  std::string text = asciiLowercase(line);
  std::ranges::replace_if(text, [](char c) { return c == '|' || c == '[' || c == ']'; }, ' ');
  const std::string_view first = Words{text}.next();
  const bool isPacked = first == trimmed(text) && first.size() > 3;
  std::string labels{isPacked ? first : ""};
  for (Words words{isPacked ? std::string_view{} : text}; !words.atEnd();) {
    const std::string_view word = words.next();
    if (word.size() > 1 && !parseDecimal(word)) {
      return std::nullopt;
    }
    labels += word.back();
  }
  if (std::ssize(labels) < fewest || !countUp(labels)) {
    return std::nullopt;
  }
  return Labels{isPacked ? 0 : parseDecimal(first).value_or(0), static_cast<int>(labels.size())};
}

/// As ` | |X| ` does, where `| |X|` does not. An editor may have trimmed its end.
bool mayLackOuterBars(std::string_view line) {
  const std::size_t first = line.find('|');
  const std::size_t second = line.find('|', first + 1);
  const bool hasBlankBox = trimmed(line.substr(first + 1, second - first - 1)).empty();
  return hasBlankBox &&
         (line.ends_with("| ") || first == second - first - 1 || first == second - first - 2) &&
         first > 0 && trimmed(line.substr(0, first)).empty();
}

void forEachLine(std::string_view text, auto visit) {
  for (int number = 1; !text.empty(); ++number) {
    if (const std::string_view line = takeUntil('\n', text); !isBorder(line)) {
      visit(Line{number, line});
    }
  }
}

/// Sorts the lines of a text into labels, rows and the rest.
class Drawing {
 public:
  Drawing(std::string_view text, const Conventions& conventions) : discs_(conventions.discs) {
    forEachLine(text, [&](const Line& line) {
      const bool isFramed = insideFrame(line.text) && !labelsIn(line.text, 4);
      if (isFramed && !isFramed_ && mayLackOuterBars(line.text)) {
        throw Refusal(fmt::format(
            "line {}: the blanks beside its outer bars may be cells; write . for an empty cell",
            line.number));
      }
      isFramed_ = isFramed_ || isFramed;
    });
    forEachLine(text, [&](const Line& line) { add(line); });
    endBlock();
  }

  std::optional<Sketch> toSketch() {
    dropStrayLines();
    std::optional<Sketch> board;
    for (auto first = blocks_.begin(); first != blocks_.end();) {
      const auto end = endOfBands(first);
      const Sketch sketch = sketchOf({first, end});
      if (board && !board->hasSameDiscs(sketch)) {
        throw Refusal(fmt::format("it has more than one board, at lines {} and {}",
                                  blocks_.front().lines.front().number,
                                  first->lines.front().number));
      }
      board = board.value_or(sketch);
      first = end;
    }
    return board;
  }

 private:
  using Blocks = std::vector<Block>;

  Row rowOf(const Line& line) const { return {line.text, discs_}; }

  void add(const Line& line) {
    if (line.text.starts_with("Only col") || line.text.starts_with("Only rows")) {
      throw Refusal(fmt::format("line {} says that it is only part of a board", line.number));
    }
    const bool isOutside = isFramed_ && !insideFrame(line.text);
    if (const std::optional<Labels> labels = labelsIn(line.text, isOutside ? 1 : 4)) {
      endBlock();
      current_.labels = *labels;
    } else if (!isOutside && isRow(rowOf(line))) {
      if (current_.lines.size() > Rules::kMaxSide) {
        throw Refusal(fmt::format("it has more than {} rows", Rules::kMaxSide));
      }
      current_.lines.push_back(line);
    } else {
      current_.neighbours[1] = line;
      endBlock();
      current_.neighbours[0] = line;
    }
  }

  bool isRow(const Row& row) const {
    return isFramed_ ? row.size() == current_.labels.count || !row.isProse() ||
                           2 * row.unknownCount() < row.size() || !current_.lines.empty()
                     : row.size() > 1 && !row.isProse();
  }

  void endBlock() {
    Block block = std::exchange(current_, {});
    dropRowNumbers(block.lines);
    dropCaptions(block);
    if (!block.lines.empty()) {
      blocks_.push_back(std::move(block));
    }
    if (blocks_.size() > kMostBlocks) {
      throw Refusal("it has more than one board");
    }
  }

  /// Where rows start with numbers that count up or down.
  static void dropRowNumbers(std::vector<Line>& lines) {
    const auto numberOf = [](const Line& line) {
      return insideFrame(line.text) ? -9 : parseDecimal(Words{line.text}.next()).value_or(-9);
    };
    for (const int step : {1, -1}) {
      const auto breaks = [&](long long above, long long below) { return below - above != step; };
      if (lines.size() >= 4 && std::ranges::adjacent_find(lines, breaks, numberOf) == lines.end()) {
        for (Line& line : lines) {
          Words words{line.text};
          words.next();
          line.text = words.rest();
        }
      }
    }
  }

  /// A line such as `#12` or a date is no row, but one of the right length with a typing slip is.
  /// A line of underscores is a floor, unless they are the empty cells.
  void dropCaptions(Block& block) const {
    std::vector<Line>& lines = block.lines;
    const auto isFloor = [](const Line& line) {
      return line.text.find_first_not_of(" |_") == std::string_view::npos;
    };
    const auto hasOtherEmpty = [](const Line& line) {
      return line.text.find_first_of(".0") != std::string_view::npos;
    };
    if (std::ranges::any_of(lines, hasOtherEmpty)) {
      std::erase_if(lines, [&](const Line& line) {
        return isFloor(line) && line.text.find("__") != std::string_view::npos;
      });
    }
    const auto isClean = [&](const Line& line) { return rowOf(line).unknownCount() == 0; };
    const auto clean = std::ranges::find_if(lines, isClean);
    const int columns = clean == lines.end() ? 0 : rowOf(*clean).size();
    const auto belongs = [&](const Line& line) {
      return isFramed_ || isClean(line) || rowOf(line).size() == columns;
    };
    for (; !lines.empty() && !belongs(lines.back()); lines.pop_back()) {
      block.neighbours[1] = lines.back();
    }
    for (; !lines.empty() && !belongs(lines.front()); lines.erase(lines.begin())) {
      block.neighbours[0] = lines.front();
    }
  }

  /// To skip a row because it shares its line with text would give another position.
  void checkNeighbours(const Block& block) const {
    const int columns = rowOf(block.lines.front()).size();
    for (const Line& line : block.neighbours) {
      const Row row = rowOf(line);
      const bool hasBars = std::ranges::count(line.text, '|') >= 2;
      const bool isNearlyRow =
          row.longestRun() >= (row.size() > columns + 2 ? columns : columns - 1);
      if (isNearlyRow && (isFramed_ ? hasBars : columns >= 4)) {
        throw Refusal(
            fmt::format("line {}: it has other text beside the cells of a row", line.number));
      }
    }
  }

  /// Lone rows are a board with blank lines in it or, beside a board of another width, just text.
  void dropStrayLines() {
    const auto isLone = [](const Block& block) { return block.lines.size() == 1; };
    const auto widthOf = [&](const Block& block) { return rowOf(block.lines.front()).size(); };
    if (const auto board = std::ranges::find_if_not(blocks_, isLone); board != blocks_.end()) {
      const int columns = widthOf(*board);
      std::erase_if(blocks_,
                    [&](const Block& block) { return isLone(block) && widthOf(block) != columns; });
    } else if (blocks_.size() > 1 && blocks_[1].labels.count == 0) {
      for (const Block& block : std::span{blocks_}.subspan(1)) {
        blocks_.front().lines.push_back(block.lines.front());
      }
      blocks_.resize(1);
    }
  }

  /// A board that was too wide for its terminal goes on below, with the next labels.
  Blocks::iterator endOfBands(Blocks::iterator first) {
    const Labels labels = first->labels;
    if (labels.first > 1 && labels.count == rowOf(first->lines.front()).size()) {
      throw Refusal(fmt::format("it is only part of a board, from column {}", labels.first));
    }
    const auto startsAnew = [](const Block& left, const Block& right) {
      return right.labels.first <= 1 || left.lines.size() != right.lines.size() ||
             right.labels.first - left.labels.first != left.labels.count;
    };
    const auto last = std::adjacent_find(first, blocks_.end(), startsAnew);
    return last == blocks_.end() ? last : last + 1;
  }

  Sketch sketchOf(std::span<const Block> bands) const {
    checkNeighbours(bands.front());
    Sketch sketch;
    for (std::size_t row = 0; row < bands.front().lines.size(); ++row) {
      int number = 0;
      try {
        for (const Block& band : bands) {
          const Row cells = rowOf(band.lines[row]);
          number = band.lines[row].number;
          // This program's own boards, with their frame and labels, may have any discs.
          cells.addTo(sketch, isFramed_ && band.labels.count > 0 && band.labels.first > 0);
        }
        sketch.endRow();
      } catch (const Refusal& refusal) {
        throw Refusal(fmt::format("line {}: {}", number, refusal.what()));
      }
    }
    return sketch;
  }

  std::span<const std::string> discs_;
  bool isFramed_ = false;
  Block current_;
  Blocks blocks_;
};

}  // namespace

std::optional<Sketch> readDrawnBoard(std::string_view text, const Conventions& conventions) {
  return Drawing{text, conventions}.toSketch();
}

}  // namespace connect4::forms
