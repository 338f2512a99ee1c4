#include "cli/terminal/completion.hpp"

#include <filesystem>

#include "cli/storage/game_file.hpp"
#include "connect4/core/text.hpp"
#include "connect4/core/words.hpp"

namespace connect4::cli {
namespace {

namespace fs = std::filesystem;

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

Completion complete(std::string_view line, Role role) {
  Words words{line};
  const std::string_view first = words.next();
  if (words.rest().empty()) {
    std::vector<std::string> names;
    for (const std::string_view name : commandNames(role)) {
      names.push_back(std::string(name) + (findCommand(name, role)->argument.empty() ? "" : " "));
    }
    return completeFrom(std::move(names), asciiLowercase(first));
  }
  const Command* const command = findCommand(first, role);
  if (command != nullptr && command->argument.find("LEVEL") != std::string_view::npos) {
    const std::string_view level = words.next();
    std::vector<std::string> levels{kLevelNames.begin(), kLevelNames.end()};
    if (command->name == "computer") {
      levels.emplace_back("off");
    }
    return completeFrom(std::move(levels), level.substr(level.find('=') + 1));
  }
  if (command == nullptr || command->argument != "FILE") {
    return {};
  }
  std::string_view typed = words.rest();
  typed.remove_prefix(std::min(typed.find_first_not_of(' '), typed.size()));
  typed.remove_prefix(typed.find_first_of("'\"") == 0 ? 1 : 0);
  const std::string_view folder = typed.substr(0, typed.rfind('/') + 1);
  typed.remove_prefix(folder.size());
  return completeFrom(entriesOf(folder.empty() ? "." : expandHome(folder), typed.starts_with('.')),
                      typed);
}

}  // namespace connect4::cli
