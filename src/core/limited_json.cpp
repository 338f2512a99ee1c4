#include "core/limited_json.hpp"

#include "connect4/core/document.hpp"
#include "connect4/core/text.hpp"

namespace connect4 {
namespace {

using Event = Json::parse_event_t;

constexpr std::size_t kMaxGapBytes = 1U << 20U;

/// The text up to its first value or gap that is too long. The library keeps all that it has read
/// since the last number or string, and makes several larger copies of that for an error message.
std::string_view upToLongGap(std::string_view text) {
  bool inString = false;
  for (std::size_t at = 1, gapStart = 0; at < text.size(); ++at) {
    if (at - gapStart > kMaxGapBytes) {
      return text.substr(0, at);
    }
    if (inString ? text[at] == '"' : isDigit(text[at - 1]) && !isDigit(text[at])) {
      gapStart = at;
    }
    inString = inString != (text[at] == '"');
    at += inString && text[at] == '\\' ? 1 : 0;
  }
  return text;
}

}  // namespace

void checkSizeAndEncoding(std::string_view text) {
  if (text.size() > kMaxDocumentBytes) {
    throw Refusal(fmt::format("it is larger than {} MiB", kMaxDocumentBytes >> 20U));
  }
  if (looksLikeUtf16(text)) {
    throw Refusal("it is UTF-16 text; save it as UTF-8");
  }
}

Json parseWithinLimits(std::string_view text, const Json::parser_callback_t& filter) {
  checkSizeAndEncoding(text);
  const std::string_view start = text.size() > kMaxGapBytes ? upToLongGap(text) : text;
  const auto withinDepth = [&](int depth, Event event, Json& value) {
    if (depth == kMaxJsonDepth && (event == Event::array_start || event == Event::object_start)) {
      throw Refusal(fmt::format("it is nested more than {} deep", kMaxJsonDepth));
    }
    return filter(depth, event, value);
  };
  Json root;
  try {
    root = Json::parse(start, withinDepth);
  } catch (const Json::parse_error& error) {
    if (error.byte <= start.size()) {
      const auto line = std::ranges::count(text.substr(0, error.byte - 1), '\n') + 1;
      throw Refusal(fmt::format("it is not valid JSON (line {}, byte {})", line, error.byte));
    }
    if (start.size() == text.size()) {
      throw Refusal(text.find('{') == std::string_view::npos ? "it is empty" : "it is cut short");
    }
  } catch (const Json::out_of_range&) {
    throw Refusal("it has a number too large for JSON");
  }
  if (start.size() < text.size()) {
    throw Refusal("it has a value or a gap of over 1 MiB");
  }
  return root;
}

}  // namespace connect4
