#pragma once

#include <string_view>

#include "core/json_fields.hpp"

// The limits on a text from outside. Past them these throw `Refusal`.
namespace connect4 {

inline constexpr int kMaxJsonDepth = 8;

void checkSizeAndEncoding(std::string_view text);

/// Keeps what `filter` asks for, and says where the text is not JSON.
Json parseWithinLimits(std::string_view text, const Json::parser_callback_t& filter);

}  // namespace connect4
