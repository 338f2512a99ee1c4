#include "connect4/cli/application.hpp"

#include <unistd.h>

#include "connect4/cli/command_line.hpp"
#include "connect4/cli/exit_status.hpp"
#include "connect4/cli/online.hpp"
#include "connect4/cli/review.hpp"
#include "connect4/cli/session.hpp"
#include "connect4/cli/settings.hpp"
#include "connect4/cli/signals.hpp"
#include "connect4/cli/solve.hpp"

namespace connect4::cli {
namespace {

int runMode(const Arguments& arguments, Output& out, Output& err) {
  Screen screen{out, err, styleFrom(arguments, out, err)};
  switch (arguments.mode) {
    case SOLVE:
      return solve(arguments, screen);
    case REVIEW:
      return review(arguments, screen);
    case HOST:
      return host(arguments, screen);
    case JOIN:
      return join(arguments, screen);
    case PLAY:
      break;
  }
  return playHere(arguments, screen);
}

int runAndReport(int argc, const char* const* argv) {
  Output out{STDOUT_FILENO};
  Output err{STDERR_FILENO};
  Screen plain{out, err, {}};
  try {
    catchStopSignals();
    const std::optional<Arguments> arguments = parseCommandLine(argc, argv, out);
    const int status = arguments ? runMode(*arguments, out, err) : kSuccess;
    out.flush();
    return status;
  } catch (const UsageError& error) {
    plain.warn(error.what());
    return kBadUsage;
  } catch (const Interrupted&) {
    out.flush();
  } catch (const OutputError& error) {
    // A reader that has seen enough, as `head` has, is no fault to report.
    if (error.code() != std::errc::broken_pipe && error.code() != std::errc::interrupted) {
      plain.warn("cannot write the output: " + error.code().message());
    }
  } catch (const std::exception& error) {
    plain.warn(causeOf(error));
  }
  return kFailure;
}

}  // namespace

int run(int argc, const char* const* argv) {
  int status = kFailure;
  try {
    status = runAndReport(argc, argv);
  } catch (const OutputError&) {
    // Not even the report could be written. The status is all that is left.
  }
  return stopSignal != 0 ? kSignalled + stopSignal : status;
}

}  // namespace connect4::cli
