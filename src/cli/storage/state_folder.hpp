#pragma once

#include <filesystem>

// Where the program keeps what a person has played, for that person alone.
namespace connect4::cli {

/// Empty if the user has no home.
std::filesystem::path stateFolder();
/// The same, once it can be written to. Throws `std::system_error`.
std::filesystem::path makeStateFolder();

}  // namespace connect4::cli
