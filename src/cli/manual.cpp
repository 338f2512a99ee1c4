// Writes the man page and the bash completion from the definitions that the program itself uses.

#include <fmt/format.h>

#include <fstream>
#include <string>

#include "connect4/cli/command_words.hpp"
#include "connect4/cli/flags.hpp"

namespace connect4::cli {
namespace {

std::string roff(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    escaped += c == '-' ? "\\-" : std::string(1, c);
  }
  return escaped;
}

std::string entry(std::string_view term, std::string_view meaning) {
  return fmt::format(".TP\n\\fB{}\\fR\n{}\n", roff(term), roff(meaning));
}

/// Each after a space.
std::string flagsOf(Mode mode) {
  std::string names;
  for (const Flag& flag : flags()) {
    names += (flag.modes & mode) != 0 ? fmt::format(" {}", flag.name) : "";
  }
  return names;
}

std::string manPage() {
  std::string page = fmt::format(R"(.TH CONNECT4 6 "" "connect4 {}"
.SH NAME
connect4 \- {}
.SH SYNOPSIS
.B connect4
.RI [ SUBCOMMAND "] [" OPTIONS ]
.SH DESCRIPTION
Players take turns to drop a disc into a column, and the first to make a line wins.
Type or pipe in column numbers, counted from 1.
Leaving an unfinished game prints the command that resumes it.
.SH SUBCOMMANDS
)",
                                 CONNECT4_VERSION, kSummary);
  for (const Subcommand& command : subcommands()) {
    page += entry(fmt::format("{} {}", command.name, command.operand), command.help);
    page += fmt::format(".IP\nIt takes{}.\n", roff(flagsOf(command.mode)));
  }
  page += ".SH OPTIONS\n";
  for (const Flag& flag : flags()) {
    page += entry(fmt::format("{} {}", flag.name, flag.value), flag.help);
  }
  page += entry("--help, --version", "Print the help or the version");
  page += ".SH COMMANDS IN A GAME\n";
  for (const CommandWord& word : commandWords()) {
    page += entry(word.usage(), word.help);
  }
  page += ".SH EXIT STATUS\n" + entry("0", "The game ended or was left") +
          entry("1", "Piped input was refused, or a file, the output or a connection failed") +
          entry("2", "The command line is wrong") + entry("130", "Ctrl-C");
  page += ".SH ENVIRONMENT\n" + entry("NO_COLOR", "If set, --color auto means never");
  page += ".SH EXAMPLES\n";
  for (const Example& example : examples()) {
    page += entry(example.command, example.meaning);
  }
  return page;
}

std::string bashCompletion() {
  std::string names = "--help --version" + flagsOf(PLAY);
  std::string modeCases;
  for (const Subcommand& command : subcommands()) {
    names += fmt::format(" {}", command.name);
    modeCases +=
        fmt::format("    *' {} '*) words='--help{}' ;;\n", command.name, flagsOf(command.mode));
  }
  std::string valueCases;
  for (const Flag& flag : flags()) {
    if (flag.value == "FILE") {
      valueCases += fmt::format("    {}) compopt -o default; return ;;\n", flag.name);
    } else if (!flag.value.empty()) {
      valueCases += fmt::format("    {}) words='{}' ;;\n", flag.name, flag.choices);
    }
  }
  return fmt::format(R"(# shellcheck shell=bash
_connect4() {{
  local words='{}' flag=$3
  case " ${{COMP_WORDS[*]:1:COMP_CWORD-1}} " in
{}  esac
  # Bash splits --flag=value into three words.
  [[ $flag != = ]] || flag=${{COMP_WORDS[COMP_CWORD - 2]}}
  case $flag in
{}  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}}
complete -F _connect4 connect4
)",
                     names, modeCases, valueCases);
}

bool write(const char* path, const std::string& text) {
  return static_cast<bool>(std::ofstream{path} << text << std::flush);
}

}  // namespace
}  // namespace connect4::cli

int main(int argc, char** argv) {
  using namespace connect4::cli;
  return argc == 3 && write(argv[1], manPage()) && write(argv[2], bashCompletion()) ? 0 : 1;
}
