#pragma once

namespace connect4::cli {

/// The whole `connect4` command. Returns its exit status.
int run(int argc, const char* const* argv);

}  // namespace connect4::cli
