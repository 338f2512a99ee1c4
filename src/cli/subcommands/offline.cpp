// Takes the place of host.cpp and join.cpp in a build without Boost.

#include "cli/exit_status.hpp"
#include "cli/subcommands/subcommands.hpp"

namespace connect4::cli {

int run(const HostOptions& /*options*/, Streams& /*streams*/) {
  throw UsageError("this build has no network play; build with -DCONNECT4_NETWORK=ON");
}

int run(const JoinOptions& /*options*/, Streams& streams) { return run(HostOptions{}, streams); }

}  // namespace connect4::cli
