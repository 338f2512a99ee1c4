#pragma once

#include <string>

#include "coach/explanation.hpp"
#include "coach/puzzle.hpp"

// What the coach's subcommands print with `--json`, each as one whole line.
namespace connect4::cli {

std::string analysisJson(const coach::Advice& advice, const Game& game);
std::string reviewJson(const coach::Review& review);
std::string puzzleJson(const coach::Puzzle& puzzle, std::span<const int> solution);

}  // namespace connect4::cli
