#pragma once

#include <span>

#include "cli/options/options.hpp"
#include "cli/terminal/output.hpp"

namespace connect4::cli {

/// Returns nothing after printing the help or the version to `out`. Throws `UsageError`.
std::optional<Options> parseCommandLine(std::span<const char* const> arguments, Output& out);

}  // namespace connect4::cli
