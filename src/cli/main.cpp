#include <unistd.h>

#include "bots/command.hpp"
#include "cli/exit_status.hpp"
#include "cli/options/command_line.hpp"
#include "cli/subcommands/subcommands.hpp"
#include "cli/terminal/signals.hpp"

namespace connect4::cli {
namespace {

int runAndReport(std::span<const char* const> arguments) {
  Streams streams{Output{STDOUT_FILENO}, Output{STDERR_FILENO}};
  int status = kFailure;
  std::string failure;
  try {
    try {
      const std::optional<Options> options = parseCommandLine(arguments, streams.out);
      status = options
                   ? std::visit([&](const auto& chosen) { return run(chosen, streams); }, *options)
                   : kSuccess;
    } catch (const Interrupted&) {
      status = kSuccess;  // The signal then ends the program.
    }
    streams.out.flush();
    return status;
  } catch (const OutputError& error) {
    // A reader that has seen enough, as `head` has, is no fault to report.
    if (error.code() == std::errc::broken_pipe || error.code() == std::errc::interrupted) {
      endBySignal(SIGPIPE);
      return kFailure;
    }
    failure = "cannot write the output: " + error.code().message();
  } catch (const std::exception& error) {
    failure = causeOf(error);
    const bool isBadUsage = dynamic_cast<const UsageError*>(&error) != nullptr ||
                            dynamic_cast<const bots::CannotStart*>(&error) != nullptr;
    status = isBadUsage ? kBadUsage : kFailure;
  }
  streams.out.tryToPrint("");
  streams.err.tryToPrint("connect4: " + failure + '\n');
  return status == kBadUsage ? kBadUsage : kFailure;
}

}  // namespace
}  // namespace connect4::cli

int main(int argc, char** argv) {
  connect4::cli::prepareProcess();
  const int status = connect4::cli::runAndReport({argv, argv + argc});
  connect4::cli::endBySignal(0);
  return status;
}
