#include "bots/command.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cstdlib>
#include <cstring>

#include "connect4/core/text.hpp"
#include "system/child.hpp"

namespace connect4::bots {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view kKagglePrefix = "kaggle:";
constexpr std::string_view kKaggleAdapter =
#include "kaggle_adapter.inc"
    ;

/// The first word of a shell command as it is written, unless more than quoting acts on it.
std::optional<std::string_view> firstWordOf(std::string_view command) {
  command = trimmed(command);
  std::size_t end = 0;
  for (char quote = 0; end < command.size() && (quote != 0 || command[end] != ' '); ++end) {
    const char c = command[end];
    const std::string_view special = quote == 0 ? "$`\\;&|<>(){}=#\t\n" : "$`\\";
    if (special.find(c) != std::string_view::npos) {
      return std::nullopt;
    }
    if (c == quote || (quote == 0 && (c == '\'' || c == '"'))) {
      quote = c == quote ? '\0' : c;
    }
  }
  return command.substr(0, end);
}

bool shellSucceeds(const std::vector<std::string>& arguments) {
  return Child{arguments}.finish(10s).value_or(Child::Exit{}).status == 0;
}

/// Only the shell knows its own words, such as `cd`.
bool shellFinds(std::string_view word) {
  return shellSucceeds(
      {"/bin/sh", "-c",
       fmt::format(
           R"(set -- {}; case $1 in */*) test -f "$1" && test -x "$1" ;; *) command -v -- "$1" ;; esac)",
           word)});
}

Command kaggleCommand(const std::string& bot, Seconds reserve) {
  std::string file = bot.substr(kKagglePrefix.size());
  if (const char* const home = std::getenv("HOME"); home && file.starts_with("~/")) {
    file.replace(0, 1, home);  // A shell leaves it alone in the middle of a word.
  }
  if (access(file.c_str(), R_OK) != 0) {
    throw CannotStart(bot, std::strerror(errno));
  }
  if (!shellFinds("python3")) {
    throw CannotStart(bot,
                      "a Kaggle agent needs Python 3.9 or later, and python3 is not on the PATH");
  }
  // With -c, Python would import from the current folder before its own library.
  const std::string program =
      fmt::format("import sys; sys.path = [p for p in sys.path if p]\n{}", kKaggleAdapter);
  return {{"python3", "-c", program, file, fmt::to_string(reserve.count())}, true};
}

}  // namespace

CannotStart::CannotStart(std::string_view bot, std::string_view cause)
    : std::runtime_error(fmt::format("cannot start the bot '{}': {}", excerpt(bot, 120), cause)) {}

Command commandFor(const std::string& bot, Seconds reserve) {
  if (bot.starts_with(kKagglePrefix)) {
    return kaggleCommand(bot, reserve);
  }
  if (!shellSucceeds({"/bin/sh", "-n", "-c", "--", bot})) {
    throw CannotStart(bot, "the shell cannot read that command");
  }
  if (const std::optional<std::string_view> word = firstWordOf(bot); word && !shellFinds(*word)) {
    throw CannotStart(
        bot, word->ends_with(".py")
                 ? "no such command; for a Python file, write 'python3 FILE' or kaggle:FILE"
                 : "no such command, or it is not executable");
  }
  return {{"/bin/sh", "-c", "--", bot}};
}

}  // namespace connect4::bots
