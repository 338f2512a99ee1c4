// Takes the place of online.cpp in a build without Boost.

#include "connect4/cli/exit_status.hpp"
#include "connect4/cli/online.hpp"

namespace connect4::cli {

int host(const Arguments& /*arguments*/, Screen& /*screen*/) {
  throw UsageError("this build has no network play; build with -DCONNECT4_NETWORK=ON");
}

int join(const Arguments& arguments, Screen& screen) { return host(arguments, screen); }

}  // namespace connect4::cli
