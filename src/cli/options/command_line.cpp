#include "cli/options/command_line.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "cli/exit_status.hpp"
#include "cli/options/flags.hpp"
#include "cli/spelling.hpp"
#include "connect4/core/errors.hpp"
#include "connect4/core/text.hpp"

namespace connect4::cli {
namespace {

using Strings = std::vector<std::string>;

// CLI11 gives a meaning to values such as `[4,4]`, `{}` and the empty one. Each gets this in front,
// so that it reaches us as it was typed.
constexpr char kGuard = ':';

bool isFlag(std::string_view word) {
  return word.size() > 1 && word[0] == '-' && (word[1] < '0' || word[1] > '9');
}

/// The name and placeholder of a flag that any subcommand has.
std::optional<Flag> findFlag(std::string_view name) {
  for (Subcommand subcommand : subcommands()) {
    const std::vector<Flag> flags = flagsOf(subcommand.defaults);
    if (const auto found = std::ranges::find(flags, name, &Flag::name); found != flags.end()) {
      return Flag{found->name, found->value};
    }
  }
  return std::nullopt;
}

/// Takes out the subcommand, which flags may stand before, and guards all values and operands.
const Subcommand& prepare(Strings& words) {
  const auto all = subcommands();
  std::optional<const Subcommand*> chosen;
  Strings prepared;
  bool isPastFlags = false;
  for (std::size_t index = 0; index < words.size(); ++index) {
    std::string& word = words[index];
    if (isPastFlags || !isFlag(word)) {
      const auto named = std::ranges::find(all.subspan(1), word, &Subcommand::name);
      if (!chosen && named != all.end()) {
        chosen = &*named;
        continue;
      }
      chosen = chosen.value_or(&all.front());
      word.insert(0, 1, kGuard);
    } else if (word == "--") {
      isPastFlags = true;
      continue;
    } else if (const std::size_t equals = word.find('=');
               !findFlag(word.substr(0, equals)).value_or(Flag{}).value.empty()) {
      if (equals != std::string::npos) {
        word.insert(equals + 1, 1, kGuard);
      } else if (index + 1 < words.size()) {
        word += fmt::format("={}{}", kGuard, words[++index]);
      }
    }
    prepared.push_back(std::move(word));
  }
  words = std::move(prepared);
  return *chosen.value_or(&all.front());
}

CLI::Option* declare(CLI::App& app, const Flag& flag) {
  const std::string name{flag.name};
  const std::string help{flag.help};
  if (!flag.isOperand() && flag.value.empty()) {
    return app.add_flag(name)->description(help)->disable_flag_override();
  }
  CLI::Option* const option =
      app.add_option(name)->description(help)->type_name(std::string(flag.value));
  if (!flag.isOperand()) {
    return option->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
  }
  return flag.count == Flag::REPEATED
             ? option->expected(1, CLI::detail::expected_max_vector_size)->allow_extra_args()
             : option->required(flag.count == Flag::REQUIRED);
}

[[noreturn]] void rejectExtra(std::string_view word, const Subcommand& subcommand,
                              const std::vector<Flag>& flags) {
  std::vector<std::string_view> known;
  if (word.starts_with(kGuard)) {
    word.remove_prefix(1);
    for (const Subcommand& other :
         subcommands().subspan(subcommand.name.empty() ? 1 : subcommands().size())) {
      known.push_back(other.name);
    }
  } else if (word = word.substr(0, word.find('=')); findFlag(word)) {
    throw UsageError(fmt::format("{} does not apply to {}", word,
                                 subcommand.name.empty() ? "a plain game" : subcommand.name));
  } else {
    known = {"--help", "--version"};
    std::ranges::transform(flags, std::back_inserter(known), &Flag::name);
  }
  const std::string typed = asciiLowercase(word);
  const auto meant = nearestWord(typed.starts_with("--colum") ? "--cols" : typed, known);
  throw UsageError(
      fmt::format("'{}' is not expected ({})", excerpt(word, 80),
                  meant && meant != word ? fmt::format("did you mean {}?", *meant) : "see --help"));
}

void store(const Flag& flag, const Strings& values) try {
  if (values.size() > 1 && !flag.value.empty() && flag.count != Flag::REPEATED) {
    throw UsageError(fmt::format("{} is given twice", flag.name));
  }
  for (const std::string_view value : values) {
    flag.store(value.substr(value.starts_with(kGuard) ? 1 : 0));
  }
} catch (const Refusal& refusal) {
  throw UsageError(fmt::format("{}: {}", flag.name, refusal.what()));
}

std::string helpOf(CLI::App& app, const Subcommand& subcommand) {
  if (subcommand.name.empty()) {
    for (const Subcommand& other : subcommands().subspan(1)) {
      app.add_subcommand(std::string(other.name), std::string(other.help));
    }
    app.require_subcommand(0, 1);
  }
  std::string text = app.help() + "\nIn a game, type a column number, or help.\n\nExamples:\n";
  for (const Example& example : examples()) {
    text += fmt::format("  {:40} # {}\n", example.command, example.meaning);
  }
  return text;
}

}  // namespace

std::optional<Options> parseCommandLine(std::span<const char* const> arguments, Output& out) {
  Strings words(arguments.begin() + (arguments.empty() ? 0 : 1), arguments.end());
  const Subcommand& subcommand = prepare(words);
  Options options = subcommand.defaults;
  const std::vector<Flag> flags = flagsOf(options);

  CLI::App app{std::string(subcommand.help),
               std::string(trimmed(fmt::format("connect4 {}", subcommand.name)))};
  app.allow_extras()->set_version_flag("--version", "connect4 " CONNECT4_VERSION);
  std::vector<CLI::Option*> declared(flags.size());
  std::ranges::transform(flags, declared.begin(),
                         [&](const Flag& flag) { return declare(app, flag); });
  try {
    std::ranges::reverse(words);
    app.parse(words);
  } catch (const CLI::CallForHelp&) {
    out.print(helpOf(app, subcommand));
    return std::nullopt;
  } catch (const CLI::CallForVersion& version) {
    out.print(fmt::format("{}\n", version.what()));
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw UsageError(excerpt(error.what(), 120) + " (see --help)");
  }
  if (const Strings extras = app.remaining(); !extras.empty()) {
    const auto flag = std::ranges::find_if(extras, isFlag);
    rejectExtra(flag == extras.end() ? extras.front() : *flag, subcommand, flags);
  }
  for (std::size_t index = 0; index < flags.size(); ++index) {
    store(flags[index], declared[index]->results());
  }
  const bool hasName = !arguments.empty() && isPrintable(arguments[0]);
  std::visit([&](auto& chosen) { chosen.console.program = hasName ? arguments[0] : "connect4"; },
             options);
  return options;
}

}  // namespace connect4::cli
