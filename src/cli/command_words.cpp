#include "connect4/cli/command_words.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <numeric>

#include "connect4/cli/game_file.hpp"
#include "connect4/core/errors.hpp"
#include "connect4/core/text.hpp"
#include "connect4/core/words.hpp"

namespace connect4::cli {
namespace {

namespace fs = std::filesystem;

constexpr auto kCommandWords = std::to_array<CommandWord>({
    {Command::HELP, "help", "list the commands"},
    {Command::BOARD, "board", "print the board"},
    {Command::MOVES, "moves", "print the move list"},
    {Command::UNDO, "undo", "take back a move"},
    {Command::REDO, "redo", "play an undone move again"},
    {Command::NEW, "new", "start a rematch"},
    {Command::SAVE, "save", "save the game", true},
    {Command::LOAD, "load", "open a saved game", true},
    {Command::HINT, "hint", "name the best columns"},
    {Command::ANALYZE, "analyze", "show each column's outcome"},
    {Command::QUIT, "quit", "leave"},
    {Command::YES, "yes", "agree to what a remote player asks"},
    {Command::NO, "no", "decline it"},
});

constexpr std::size_t kLongestTypo = 12;
constexpr std::string_view kQuotes = "'\"";

/// The fewest letters to add, drop, change or swap with a neighbour.
int editDistance(std::string_view a, std::string_view b) {
  std::array<std::array<int, kLongestTypo + 1>, kLongestTypo + 1> cost{};
  std::iota(cost[0].begin(), cost[0].end(), 0);
  for (int i = 1; i <= std::ssize(a); ++i) {
    cost[i][0] = i;
    for (int j = 1; j <= std::ssize(b); ++j) {
      cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1,
                             cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
      }
    }
  }
  return cost[a.size()][b.size()];
}

bool startsQuoted(std::string_view text) { return text.find_first_of(kQuotes) == 0; }

std::vector<std::string> entriesOf(const fs::path& folder, bool withHidden) {
  std::vector<std::string> names;
  std::error_code error;
  for (fs::directory_iterator entry{folder, error}, end; entry != end; entry.increment(error)) {
    const std::string name = entry->path().filename();
    if (isPrintable(name) && (withHidden || !name.starts_with('.'))) {
      names.push_back(entry->is_directory(error) ? name + '/' : name);
    }
  }
  std::ranges::sort(names);
  return names;
}

Completion completeFrom(std::vector<std::string> candidates, std::string_view typed) {
  std::erase_if(candidates, [&](const std::string& name) { return !name.starts_with(typed); });
  std::string_view common = candidates.empty() ? typed : candidates.front();
  for (const std::string& name : candidates) {
    while (!name.starts_with(common) || !isPrintable(common)) {  // Never half a character.
      common.remove_suffix(1);
    }
  }
  return {std::string(common.substr(std::min(typed.size(), common.size()))), std::move(candidates)};
}

}  // namespace

std::span<const CommandWord> commandWords() { return kCommandWords; }

const CommandWord* findCommand(std::string_view word) {
  std::string name = asciiLowercase(word.substr(0, kLongestTypo));
  if (name == "y" || name == "n") {
    name = name == "y" ? "yes" : "no";
  }
  const auto* const found = std::ranges::find(kCommandWords, name, &CommandWord::name);
  return found == kCommandWords.end() ? nullptr : found;
}

const CommandWord* nearestCommand(std::string_view word) {
  const std::string typed = asciiLowercase(word.substr(0, kLongestTypo));
  if (const CommandWord* const meant = findCommand(typed == "exit" ? "quit" : typed)) {
    return meant;
  }
  const auto distance = [&](const CommandWord& command) {
    return command.name.starts_with(typed) ? 0 : editDistance(typed, command.name);
  };
  const auto* const nearest = std::ranges::min_element(kCommandWords, {}, distance);
  return distance(*nearest) <= (typed.size() < 5 ? 1 : 2) ? nearest : nullptr;
}

std::string fileNameIn(std::string_view rest) {
  const std::string_view text = trimmed(rest);
  std::string name;
  if (startsQuoted(text)) {
    const std::size_t close = text.find(text.front(), 1);
    if (close != std::string_view::npos && !Words(text.substr(close + 1)).atEnd()) {
      throw Refusal("there is more after the quoted file name");
    }
    name = text.substr(1, close - 1);  // Tab completion leaves the quote open.
  } else if (!text.starts_with('#')) {
    name = trimmed(text.substr(0, std::min(text.find(" #"), text.find("\t#"))));
    // As a file dragged into a terminal is written.
    for (std::size_t at = 0; (at = name.find("\\ ", at)) != std::string::npos;) {
      name.erase(at, 1);
    }
  }
  if (name.empty()) {
    throw Refusal("it needs a file name");
  }
  if (!isPrintable(name)) {
    throw Refusal("the file name has control characters or is not UTF-8");
  }
  return name;
}

Completion complete(std::string_view line) {
  Words words{line};
  const std::string_view first = words.next();
  if (words.rest().empty()) {
    std::vector<std::string> names;
    names.reserve(kCommandWords.size());
    for (const CommandWord& command : kCommandWords) {
      names.push_back(std::string(command.name) + (command.takesFile ? " " : ""));
    }
    return completeFrom(std::move(names), asciiLowercase(first));
  }
  const CommandWord* const command = findCommand(first);
  if (command == nullptr || !command->takesFile) {
    return {};
  }
  std::string_view typed = words.rest();
  typed.remove_prefix(std::min(typed.find_first_not_of(' '), typed.size()));
  typed.remove_prefix(startsQuoted(typed) ? 1 : 0);
  const std::string_view folder = typed.substr(0, typed.rfind('/') + 1);
  typed.remove_prefix(folder.size());
  return completeFrom(entriesOf(folder.empty() ? "." : expandHome(folder), typed.starts_with('.')),
                      typed);
}

}  // namespace connect4::cli
