#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/commands.hpp"

namespace connect4::cli {

struct Completion {
  /// What every candidate adds to the line.
  std::string addition;
  std::vector<std::string> candidates;
};

/// Completes a command, or the file name after one.
Completion complete(std::string_view line, Role role);

}  // namespace connect4::cli
