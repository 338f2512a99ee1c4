#pragma once

#include "support/generators.hpp"
#include "support/program_test.hpp"

namespace connect4::test {

/// A command line's flags for a game with awkward names and discs, and one move made.
struct AnySetup {
  AnySetup() {
    const auto pick = [](std::vector<std::string>& from) {
      const auto chosen = from.begin() + anyOf(0, static_cast<int>(from.size()) - 1);
      std::string word = *chosen;
      from.erase(chosen);
      return word;
    };
    std::vector<std::string> names{"Ann",      "--json", "it's",   R"(a\\b\)", "$(id) `id`",
                                   "\"B\" !x", "~",      "[[AA]]", "{a}",      "Zoë",
                                   "%self",    "=ls",    "*?",     "(x);#"};
    std::vector<std::string> discs{"\\", "/", "'", "\\\\", "🟡", "*", "-", "[]"};
    std::string nameList;
    std::string discList;
    for (int seat = 0; seat < players; ++seat) {
      nameList.append(seat > 0 ? "," : "").append(pick(names));
      discList.append(seat > 0 ? "," : "").append(pick(discs));
    }
    labels = nameList + '\n' + discList + '\n';
    settings = std::string(anyOf(0, 1) == 0 ? "" : " --think 0.25");
    flags = settings + " --players " + std::to_string(players) + " --cols " +
            std::to_string(anyOf(7, 12)) + " --connect " + std::to_string(anyOf(4, 5)) +
            " --moves 7" + R"sh( --names "$(head -n 1 labels)" --discs "$(tail -n 1 labels)")sh";
  }

  int players = anyOf(2, 3);
  /// For a file named `labels`, which spares the test any quoting of its own.
  std::string labels;
  std::string settings;
  std::string flags;
};

}  // namespace connect4::test
