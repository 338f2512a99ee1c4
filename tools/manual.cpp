// Writes the man page and the bash completion from the definitions that the program itself uses.

#include <fmt/format.h>

#include <fstream>
#include <set>
#include <string>

#include "cli/commands.hpp"
#include "cli/options/flags.hpp"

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

/// Its flags or else its operands, each after a space.
std::string namesOf(Subcommand subcommand, bool operands = false) {
  std::string names;
  for (const Flag& flag : flagsOf(subcommand.defaults)) {
    if (flag.isOperand() == operands) {
      names +=
          fmt::format(" {}{}", flag.name, operands && flag.count == Flag::REPEATED ? "..." : "");
    }
  }
  return names;
}

/// The flags of all subcommands, each once. They have nowhere to store a value.
std::vector<Flag> allFlags() {
  std::vector<Flag> all;
  std::set<std::string_view> seen;
  for (Subcommand subcommand : subcommands()) {
    for (const Flag& flag : flagsOf(subcommand.defaults)) {
      if (!flag.isOperand() && seen.insert(flag.name).second) {
        all.push_back({flag.name, flag.value, flag.help, {}, flag.choices});
      }
    }
  }
  return all;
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
                                 CONNECT4_VERSION, subcommands().front().help);
  for (const Subcommand& subcommand : subcommands().subspan(1)) {
    page += entry(std::string(subcommand.name) + namesOf(subcommand, true), subcommand.help);
    page += fmt::format(".IP\nIt takes{}.\n", roff(namesOf(subcommand)));
  }
  page += ".SH OPTIONS\n";
  for (const Flag& flag : allFlags()) {
    page += entry(fmt::format("{} {}", flag.name, flag.value), flag.help);
  }
  page += entry("--help, --version", "Print the help or the version");
  page += ".SH COMMANDS IN A GAME\n";
  for (const Command& command : commands()) {
    page += entry(command.usage(), command.help);
  }
  page +=
      ".SH EXIT STATUS\n" + entry("0", "The game ended or was left") +
      entry("1", "Piped input was refused, or a file, the output, a connection or a bot failed") +
      entry("2", "The command line is wrong") + entry("130", "Ctrl-C");
  page += ".SH ENVIRONMENT\n" + entry("NO_COLOR", "If set, --color auto means never");
  page += ".SH FILES\n" + entry("~/.editrc", "Keys for editing a line; see editrc(5)") +
          entry("$XDG_STATE_HOME/connect4, or ~/.local/state/connect4",
                "The last 20 games played at a terminal, for --continue");
  page += ".SH EXAMPLES\n";
  for (const Example& example : examples()) {
    page += entry(example.command, example.meaning);
  }
  return page;
}

std::string bashCompletion() {
  std::string names = "--help --version" + namesOf(subcommands().front());
  std::string subcommandCases;
  for (const Subcommand& subcommand : subcommands().subspan(1)) {
    names += fmt::format(" {}", subcommand.name);
    subcommandCases +=
        fmt::format("    *' {} '*) words='--help{}' ;;\n", subcommand.name, namesOf(subcommand));
  }
  std::string valueCases;
  for (const Flag& flag : allFlags()) {
    if (flag.value == "FILE") {
      valueCases += fmt::format("    {}) compopt -o default; return ;;\n", flag.name);
    } else if (!flag.value.empty()) {
      valueCases += fmt::format("    {}) words='{}' ;;\n", flag.name, flag.choices);
    }
  }
  return fmt::format(R"(# shellcheck shell=bash
_connect4() {{
  local words='{}' flag=$3 typed=${{2#=}}
  case " ${{COMP_WORDS[*]:1:COMP_CWORD-1}} " in
{}  esac
  # Bash splits words at each =, as in --computer=1=easy, so the flag is looked for in the line.
  local before=${{COMP_LINE:0:COMP_POINT}} pattern=' (--[a-z-]+)( +|=)([0-9]+=)?[^ =-]*$'
  [[ ! $before =~ $pattern ]] || flag=${{BASH_REMATCH[1]}}
  case $flag in
{}  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$typed")
}}
complete -F _connect4 connect4
)",
                     names, subcommandCases, valueCases);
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
