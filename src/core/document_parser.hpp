#pragma once

#include <nlohmann/json.hpp>

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace connect4 {

/// What a game document says, before any of it is believed.
struct DocumentDraft {
  /// Known fields by name. A list or an object stands here as an empty one.
  using Fields = std::map<std::string, nlohmann::json, std::less<>>;

  Fields fields;
  std::vector<Fields> players;
  /// Counted from 0.
  std::vector<int> moves;
  /// Whether `moves` stops early, at something other than a whole number.
  bool hasBadMove = false;
};

/// Keeps only what a game can use, so memory stays small whatever the text holds.
/// Throws `Refusal` if the text is not a JSON object within the limits.
DocumentDraft parseDocument(std::string_view text);

}  // namespace connect4
