#include "core/forms/kaggle_json.hpp"

#include <array>

#include "connect4/core/rules.hpp"
#include "core/limited_json.hpp"

namespace connect4::forms {
namespace {

using Event = Json::parse_event_t;

constexpr std::size_t kMostKept = Rules::kMaxSide * Rules::kMaxSide + 2;
constexpr std::size_t kMostTextBytes = 200;
constexpr auto kFields =
    std::to_array<std::string_view>({"rows", "columns", "inarow", "players", "mark", "actTimeout"});

/// Takes what it needs from each value as the library reads it, and lets the library keep none.
///
///     {"steps": [ [ {"action": 3, "observation": {"board": [0, ...]}}, {...} ], ... ]}
///      1          2  3 4                           5        6                     depth
class Collector {
 public:
  explicit Collector(KaggleJson& json) : json_(json) {}

  bool operator()(int depth, Event event, Json& value) {
    if (event == Event::key) {
      keys_.at(depth) = std::move(value.get_ref<std::string&>());
      value = "";  // An object of many keys would be slow to search.
      return true;
    }
    if (event == Event::array_end || event == Event::object_end) {
      return false;
    }
    if (event != Event::value) {
      keys_.at(depth + 1).clear();
    }
    if (keys_[1] == "steps") {
      addToEpisode(depth, event, value);
    } else if (keys_[1] == "board" || keys_[1] == "moves") {
      addToList(keys_[1] == "board" ? json_.board : json_.moves, depth - 1, event, value);
    } else if (depth == 3 && keys_[1] == "info" && keys_[2] == "TeamNames") {
      if (json_.teamNames.size() < 2) {
        json_.teamNames.push_back(textOf(value));
      }
    } else if ((depth == 1 || (depth == 2 && keys_[1] == "configuration")) &&
               std::ranges::find(kFields, keys_.at(depth)) != kFields.end()) {
      json_.fields[keys_.at(depth)] = event == Event::value ? std::move(value) : Json::array();
    }
    return event != Event::value;
  }

 private:
  static std::string textOf(const Json& value) {
    return value.is_string() ? value.get_ref<const std::string&>().substr(0, kMostTextBytes) : "";
  }

  static void addToList(std::optional<KaggleJson::Numbers>& list, int depth, Event event,
                        const Json& value) {
    if (depth == 0 && !value.is_null()) {
      list.emplace(event == Event::array_start ? 0 : 1, KaggleJson::kNoNumber);
    } else if (depth == 1 && list && list->size() < kMostKept) {
      list->push_back(asWholeNumber(value).value_or(KaggleJson::kNoNumber));
    }
  }

  void addToEpisode(int depth, Event event, const Json& value) {
    auto& steps = json_.steps ? *json_.steps : json_.steps.emplace();
    if (depth == 2) {
      agent_ = -1;
      if (std::exchange(hasBegun_, true) && steps.size() < kMostKept) {
        steps.emplace_back();
      }
    }
    agent_ += depth == 3 ? 1 : 0;
    if (depth >= 5 && keys_[4] == "observation" && keys_[5] == "board") {
      addToList(json_.board, depth - 5, event, value);
    } else if (depth == 4 && !steps.empty() && agent_ == (std::ssize(steps) - 1) % 2) {
      if (keys_[4] == "action") {
        steps.back().action = asWholeNumber(value).value_or(KaggleJson::kNoNumber);
      } else if (keys_[4] == "status") {
        steps.back().status = textOf(value);
      }
    }
  }

  KaggleJson& json_;
  /// The key at each depth on the way to the current value, and none inside a list.
  std::array<std::string, kMaxJsonDepth + 1> keys_;
  bool hasBegun_ = false;
  int agent_ = -1;
};

}  // namespace

KaggleJson parseKaggleJson(std::string_view text) {
  KaggleJson json;
  parseWithinLimits(text, Collector{json});
  return json;
}

}  // namespace connect4::forms
