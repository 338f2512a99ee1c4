#pragma once

#include <gmock/gmock.h>

#include <string>

#include "connect4/core/errors.hpp"

namespace connect4::test {

/// Matches a function that throws a `Refusal` whose message contains `cause`.
inline auto refuses(const std::string& cause) {
  return testing::ThrowsMessage<Refusal>(testing::HasSubstr(cause));
}

}  // namespace connect4::test
