#pragma once

#include <string>
#include <string_view>

#include "cli/commands.hpp"
#include "connect4/core/rules.hpp"
#include "connect4/core/words.hpp"

// What a line of input means. These functions change nothing.
namespace connect4::cli {

/// One word of a line, and what follows it.
struct Word {
  std::string_view text;
  Words rest;
  bool startsLine = false;

  /// Goes to the first word of a line. Each of these two returns whether there is one.
  bool start(std::string_view line) {
    rest = Words{line};
    startsLine = advance();
    return startsLine;
  }
  bool advance() {
    text = rest.next();
    startsLine = false;
    return !text.empty();
  }
};

/// A command and its argument or, without a command, a column counted from 0.
struct Instruction {
  int column = 0;
  const Command* command = nullptr;
  std::string_view argument;
};

/// Throws `Refusal`.
Instruction parseCommand(const Word& word, Role role);

/// Throws `Refusal`. Whether the column exists is for the game to say.
inline Instruction parse(const Word& word, Role role) {
  const std::optional<int> number = parseDecimal(word.text);
  return number ? Instruction{*number - 1} : parseCommand(word, role);
}

/// The one number that is a command's argument. Throws a `Refusal` that says `otherwise`.
int numberIn(std::string_view argument, const char* otherwise);

/// The file name in a command's argument: without the quotes around it or a comment after it.
/// Throws `Refusal`.
std::string fileNameIn(std::string_view argument);

/// The items between commas, without the spaces around them.
std::vector<std::string> splitList(std::string_view list);

/// Whether a word that is no column would be a good move list, such as `4453`.
bool looksLikeMoveList(std::string_view word, const Rules& rules);

}  // namespace connect4::cli
