#pragma once

#include "cli/commands.hpp"

// The handlers of `save` and `load`.
namespace connect4::cli {

Reply save(Session& session, std::string_view argument);
Reply load(Session& session, std::string_view argument);

}  // namespace connect4::cli
