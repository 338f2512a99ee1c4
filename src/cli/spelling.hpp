#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace connect4::cli {

/// The word that a mistyped one most likely means, if any is close.
std::optional<std::string_view> nearestWord(std::string_view typed,
                                            std::span<const std::string_view> words);

}  // namespace connect4::cli
