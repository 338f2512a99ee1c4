#pragma once

#include <optional>

#include "connect4/cli/flags.hpp"
#include "connect4/cli/output.hpp"

namespace connect4::cli {

/// Returns nothing after printing the help or the version to `out`. Throws `UsageError`.
std::optional<Arguments> parseCommandLine(int argc, const char* const* argv, Output& out);

}  // namespace connect4::cli
