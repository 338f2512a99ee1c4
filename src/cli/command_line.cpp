#include "connect4/cli/command_line.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "connect4/cli/exit_status.hpp"
#include "connect4/core/text.hpp"

namespace connect4::cli {
namespace {

void bind(CLI::App& app, const Flag& flag, bool& field) {
  app.add_flag_callback(
         std::string(flag.name), [&field] { field = true; }, std::string(flag.help))
      ->disable_flag_override();
}

CLI::Option* addValueFlag(CLI::App& app, const Flag& flag) {
  return app.add_option(std::string(flag.name))
      ->description(std::string(flag.help))
      ->type_name(std::string(flag.value));
}

void bind(CLI::App& app, const Flag& flag, Arguments::Text& field) {
  addValueFlag(app, flag)->each([&field](const std::string& text) { field = text; });
}

void bind(CLI::App& app, const Flag& flag, Arguments::Texts& field) {
  addValueFlag(app, flag)
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)
      ->each([&field](const std::string& text) { field.push_back(text); });
}

void addFlags(CLI::App& app, Mode mode, Arguments& arguments) {
  for (const Flag& flag : flags()) {
    if ((flag.modes & mode) != 0) {
      std::visit([&](auto field) { bind(app, flag, arguments.*field); }, flag.field);
    }
  }
}

void addSubcommand(CLI::App& app, const Subcommand& command, Arguments& arguments) {
  CLI::App& sub = *app.add_subcommand(std::string(command.name), std::string(command.help));
  addFlags(sub, command.mode, arguments);
  if (!command.operand.empty()) {
    const bool isList = command.operand.ends_with("...");
    sub.add_option(std::string(command.operand.substr(0, command.operand.find('.'))))
        ->description(std::string(command.operandHelp))
        ->type_name("")
        ->expected(1, isList ? CLI::detail::expected_max_vector_size : 1)
        ->allow_extra_args(isList)
        ->required(!isList)
        ->each([&](const std::string& text) { arguments.operands.push_back(text); });
  }
  sub.callback([&] {
    arguments.mode = command.mode;
    // Flags before the subcommand were read as those of a plain game.
    for (const Flag& flag : flags()) {
      const std::string name{flag.name};
      if ((flag.modes & PLAY) == 0 || app.count(name) == 0) {
        continue;
      }
      if ((flag.modes & command.mode) == 0) {
        throw UsageError(fmt::format("{} does not apply to {}", name, command.name));
      }
      if (sub.count(name) > 0 && std::holds_alternative<Arguments::Text Arguments::*>(flag.field)) {
        throw UsageError(fmt::format("{} is given twice", name));
      }
    }
  });
}

std::string examplesText() {
  std::string text = "\nIn a game, type a column number, or help.\n\nExamples:\n";
  for (const Example& example : examples()) {
    text += fmt::format("  {:40} # {}\n", example.command, example.meaning);
  }
  return text;
}

}  // namespace

std::optional<Arguments> parseCommandLine(int argc, const char* const* argv, Output& out) {
  Arguments arguments{.program = argc > 0 && isPrintable(argv[0]) ? argv[0] : "connect4"};
  CLI::App app{std::string(kSummary), "connect4"};
  app.set_version_flag("--version", "connect4 " CONNECT4_VERSION);
  addFlags(app, PLAY, arguments);
  for (const Subcommand& command : subcommands()) {
    addSubcommand(app, command, arguments);
  }
  app.require_subcommand(0, 1);
  try {
    app.parse(argc, argv);
    return arguments;
  } catch (const CLI::CallForHelp&) {
    out.print(app.help() + examplesText());
  } catch (const CLI::CallForVersion& version) {
    out.print(fmt::format("{}\n", version.what()));
  } catch (const CLI::ParseError& error) {
    throw UsageError(excerpt(error.what(), 120) + " (see --help)");
  }
  return std::nullopt;
}

}  // namespace connect4::cli
