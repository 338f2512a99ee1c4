#pragma once

#include <string_view>
#include <vector>

#include "core/json_fields.hpp"

namespace connect4 {

/// The known fields of a game document, not yet checked.
struct DocumentJson {
  /// Its "moves" are left empty: as JSON values they would take four times the memory.
  Json root;
  /// Counted from 0.
  std::vector<int> moves;
  /// Whether `moves` stops early, at something other than a whole number.
  bool hasBadMove = false;
};

/// Memory stays small whatever the text holds. Throws `Refusal` unless the text is a JSON object
/// within the limits of size and depth.
DocumentJson parseDocumentJson(std::string_view text);

}  // namespace connect4
