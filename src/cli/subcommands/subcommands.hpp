#pragma once

#include "cli/options/options.hpp"
#include "cli/terminal/terminal.hpp"

// Each is in the file of its name, and returns the exit status.
namespace connect4::cli {

int run(const PlayOptions& options, Streams& streams);
int run(const SolveOptions& options, Streams& streams);
int run(const ReplayOptions& options, Streams& streams);
int run(const AnalyzeOptions& options, Streams& streams);
int run(const ReviewOptions& options, Streams& streams);
int run(const PuzzleOptions& options, Streams& streams);
int run(const HostOptions& options, Streams& streams);
int run(const JoinOptions& options, Streams& streams);
int run(const MatchOptions& options, Streams& streams);
int run(const BotOptions& options, Streams& streams);

}  // namespace connect4::cli
