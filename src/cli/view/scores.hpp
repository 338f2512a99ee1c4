#pragma once

#include <string>
#include <string_view>

#include "connect4/engine/engine.hpp"

// The lines that `solve` prints, each with its line end.
namespace connect4::cli {

/// `4453 -2`, with `x` for a full column and `?` for a score that is not known.
std::string scoresText(std::string_view position, const Engine::Scores& scores);
std::string scoresJson(long long line, std::string_view position, const Engine::Scores& scores,
                       bool isEveryColumn);
std::string refusalJson(long long line, std::string_view text, std::string_view cause);

/// "score from -1 to 3", or the like for each column. No line end.
std::string boundsText(const Engine::Scores& scores, bool isEveryColumn);

}  // namespace connect4::cli
