#pragma once

#include <CLI/CLI.hpp>

#include <exception>
#include <iostream>

namespace connect4::tools {

/// The `main` of a tool. `run` returns its exit status.
template <class Flags>
int runTool(int argc, char** argv, const char* description, int (*run)(const Flags&)) {
  try {
    CLI::App app(description);
    app.option_defaults()->always_capture_default();
    Flags flags;
    flags.addTo(app);
    CLI11_PARSE(app, argc, argv);
    return run(flags);
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}

}  // namespace connect4::tools
