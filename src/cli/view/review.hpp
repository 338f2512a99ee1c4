#pragma once

#include <span>
#include <string>

#include "connect4/engine/analysis.hpp"

// A review in words and as JSON. `moves` are the last ones of `game`, or all.
namespace connect4::cli {

/// A review is a table where it has this many cells, and paragraphs where it has fewer.
inline constexpr int kReviewTableWidth = 80;

std::string reviewText(const Game& game, std::span<const ReviewedMove> moves, int width);
std::string reviewJson(const Game& game, std::span<const ReviewedMove> moves);

}  // namespace connect4::cli
