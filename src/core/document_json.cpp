#include "core/document_json.hpp"

#include <array>
#include <set>
#include <utility>

#include "connect4/core/rules.hpp"
#include "core/limited_json.hpp"

namespace connect4 {
namespace {

using Event = Json::parse_event_t;

constexpr std::size_t kMaxKeptTextBytes = 1000;  // Well past any name, so its check still fails.
constexpr auto kKnownKeys =
    std::to_array<std::string_view>({"format", "rows", "cols", "connect", "players", "moves",
                                     "draws", "counts", "name", "disc", "computer", "bot", "wins"});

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
  DocumentJson document;
  document.root = parseWithinLimits(text, Filter{document});
  return document;
}

}  // namespace connect4
