#pragma once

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

}  // namespace connect4::cli
