#include "core/document_json.hpp"

#include <array>
#include <set>
#include <utility>

#include "connect4/core/document.hpp"
#include "connect4/core/text.hpp"

namespace connect4 {
namespace {

using Event = Json::parse_event_t;

constexpr int kMaxDepth = 8;
constexpr std::size_t kMaxGapBytes = 1U << 20U;
constexpr std::size_t kMaxKeptTextBytes = 1000;  // Well past any name, so its check still fails.
constexpr auto kKnownKeys =
    std::to_array<std::string_view>({"format", "rows", "cols", "connect", "players", "moves",
                                     "draws", "counts", "name", "disc", "computer", "bot", "wins"});

/// The text up to its first value or gap that is too long. The library keeps all that it has read
/// since the last number or string, and makes several larger copies of that for an error message.
std::string_view upToLongGap(std::string_view text) {
  const auto isDigit = [](char c) { return c >= '0' && c <= '9'; };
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

/// Tells the library, value by value, whether a game can use what it has just read.
class Filter {
 public:
  explicit Filter(DocumentJson& document) : document_(document) {}

  bool operator()(int depth, Event event, Json& value) {
    if (event == Event::object_end || event == Event::array_end) {
      return true;
    }
    if (event == Event::key) {
      return isValueWanted_ = isKeyWanted(depth, value.get_ref<const std::string&>());
    }
    if (depth == 0 && event != Event::object_start) {
      throw Refusal("it is not a saved game");
    }
    if (depth == kMaxDepth && event != Event::value) {
      throw Refusal(fmt::format("it is nested more than {} deep", kMaxDepth));
    }
    if (depth == 2 && inMoves_) {
      addMove(asWholeNumber(value));
      return false;
    }
    if (depth == 2 && inPlayers_) {
      playerKeys_.clear();
      if (++playerCount_ > Rules::kMaxPlayers) {
        throw Refusal(fmt::format("it has more than {} players", Rules::kMaxPlayers));
      }
      return true;
    }
    if (value.is_string()) {
      value = value.get_ref<const std::string&>().substr(0, kMaxKeptTextBytes);
    }
    return std::exchange(isValueWanted_, false);
  }

 private:
  bool isKeyWanted(int depth, const std::string& key) {
    if (depth == 1) {
      inMoves_ = key == "moves";
      inPlayers_ = key == "players";
    }
    const bool isWanted = (depth == 1 || (depth == 3 && inPlayers_)) &&
                          std::ranges::find(kKnownKeys, key) != kKnownKeys.end();
    if (isWanted && !(depth == 1 ? rootKeys_ : playerKeys_).insert(key).second) {
      throw Refusal(fmt::format("\"{}\" appears twice", key));
    }
    return isWanted;
  }

  void addMove(std::optional<int> number) {
    constexpr int kMaxMoves = Rules::kMaxSide * Rules::kMaxSide;
    document_.hasBadMove = document_.hasBadMove || !number || *number < 0;
    if (number && !document_.hasBadMove && std::ssize(document_.moves) <= kMaxMoves) {
      document_.moves.push_back(*number - 1);
    }
  }

  DocumentJson& document_;
  std::set<std::string> rootKeys_;
  std::set<std::string> playerKeys_;
  int playerCount_ = 0;
  bool isValueWanted_ = true;
  bool inMoves_ = false;
  bool inPlayers_ = false;
};

}  // namespace

DocumentJson parseDocumentJson(std::string_view text) {
  if (text.size() > kMaxDocumentBytes) {
    throw Refusal(fmt::format("it is larger than {} MiB", kMaxDocumentBytes >> 20U));
  }
  if (looksLikeUtf16(text)) {
    throw Refusal("it is UTF-16 text; save it as UTF-8");
  }
  const std::string_view start = upToLongGap(text);
  DocumentJson document;
  try {
    document.root = Json::parse(start, Filter{document});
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
  return document;
}

}  // namespace connect4
