#include "cli/storage/state_folder.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>

namespace connect4::cli {
namespace {

namespace fs = std::filesystem;

void makePrivateFolder(const fs::path& folder) {
  if (!fs::is_directory(folder)) {
    if (folder.has_relative_path()) {
      makePrivateFolder(folder.parent_path());
    }
    if (mkdir(folder.c_str(), S_IRWXU) != 0 && errno != EEXIST) {
      throw std::system_error(errno, std::generic_category());
    }
  }
}

}  // namespace

// A relative path counts as none, as the XDG standard says.
fs::path stateFolder() {
  for (const auto& [name, rest] :
       {std::pair{"XDG_STATE_HOME", "connect4"}, {"HOME", ".local/state/connect4"}}) {
    if (const char* const base = std::getenv(name); base != nullptr && *base == '/') {
      return fs::path{base} / rest;
    }
  }
  return {};
}

fs::path makeStateFolder() {
  fs::path folder = stateFolder();
  makePrivateFolder(folder);
  if (access(folder.c_str(), W_OK) != 0) {
    throw std::system_error(errno, std::generic_category());
  }
  return folder;
}

}  // namespace connect4::cli
