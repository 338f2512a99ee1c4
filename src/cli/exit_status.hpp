#pragma once

#include <new>
#include <stdexcept>
#include <system_error>

namespace connect4::cli {

inline constexpr int kSuccess = 0;
inline constexpr int kFailure = 1;
inline constexpr int kBadUsage = 2;

/// The command line is wrong.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The result cannot be written, so there is no point in going on.
class OutputError : public std::system_error {
 public:
  using std::system_error::system_error;
};

inline const char* causeOf(const std::exception& error) {
  return dynamic_cast<const std::bad_alloc*>(&error) ? "out of memory" : error.what();
}

}  // namespace connect4::cli
