#pragma once

#include <gmock/gmock.h>

#include <csignal>
#include <string>

#include "support/process.hpp"

namespace connect4::test {

using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

/// For tests of the real program.
class ProgramTest : public testing::Test, protected Shell {
 protected:
  /// The move list of a game document, such as "4,4,5".
  static std::string movesIn(const std::string& document) {
    const std::size_t first = document.find("\"moves\":[") + 9;
    return document.substr(first, document.find(']', first) - first);
  }

  /// The last command that the output offers for resuming a game.
  static std::string resumeCommandIn(const std::string& output) {
    const std::size_t first = output.find("connect4", output.rfind("To resume:"));
    return output.substr(first, output.find_first_of("\r\n", first) - first);
  }

  /// Checks that a command ends with `status`, and a message that contains `cause`.
  Outcome expectFailure(const std::string& command, std::string_view input, int status,
                        const std::string& cause) const {
    Outcome outcome = run(command, input);
    EXPECT_EQ(outcome.status, status) << command;
    EXPECT_THAT(outcome.err, HasSubstr(cause)) << command;
    return outcome;
  }
};

}  // namespace connect4::test
