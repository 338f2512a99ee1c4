#include "cli/parser.hpp"

#include <fmt/format.h>

#include "cli/spelling.hpp"
#include "connect4/core/move_list.hpp"
#include "connect4/core/text.hpp"

namespace connect4::cli {

Instruction parseCommand(const Word& word, Role role) {
  const Command* const command = findCommand(word.text, role);
  if (command == nullptr ||
      (!command->isFor(role) && command->whyNot.empty() && (role & kInGame) != 0)) {
    const std::string typed = asciiLowercase(word.text);
    const auto meant = typed == "exit" ? "quit" : nearestWord(typed, commandNames(role));
    throw Refusal(fmt::format("not a column number or a command ({})",
                              meant ? fmt::format("did you mean {}?", *meant) : "try help"));
  }
  if (!word.startsLine) {
    throw Refusal("a command needs a line of its own");
  }
  if (command->argument.empty() && !word.rest.atEnd()) {
    throw Refusal("this command takes nothing after it");
  }
  return {.command = command, .argument = word.rest.rest()};
}

int numberIn(std::string_view argument, const char* otherwise) {
  Words words{argument};
  const std::optional<int> number = parseDecimal(words.next());
  if (!number || !words.atEnd()) {
    throw Refusal(otherwise);
  }
  return *number;
}

std::string fileNameIn(std::string_view argument) {
  const std::string_view text = trimmed(argument);
  std::string name;
  if (text.find_first_of("'\"") == 0) {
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

std::vector<std::string> splitList(std::string_view list) {
  std::vector<std::string> items(std::ranges::count(list, ',') + 1);
  std::ranges::generate(items, [&] { return trimmed(takeUntil(',', list)); });
  return items;
}

bool looksLikeMoveList(std::string_view word, const Rules& rules) {
  return isPackedList(word, rules) && std::ranges::all_of(word, [&](char digit) {
           return digit > '0' && digit - '0' <= rules.columns();
         });
}

}  // namespace connect4::cli
