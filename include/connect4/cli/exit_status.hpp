#pragma once

#include <new>
#include <stdexcept>

namespace connect4::cli {

inline constexpr int kSuccess = 0;
inline constexpr int kFailure = 1;
inline constexpr int kBadUsage = 2;
/// Plus the signal's number, as shells report it.
inline constexpr int kSignalled = 128;

/// The command line is wrong.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

inline const char* causeOf(const std::exception& error) {
  return dynamic_cast<const std::bad_alloc*>(&error) ? "out of memory" : error.what();
}

}  // namespace connect4::cli
