#pragma once

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <string>

#include "connect4/core/errors.hpp"

// Checked reading of JSON from outside. The library's own conversions would turn 4.5 into 4.
namespace connect4 {

using Json = nlohmann::ordered_json;

/// `6.0` is whole too, as some writers have no other kind of number. One past the range of `int` is
/// clamped, so that the caller's own check names the cause.
inline std::optional<int> asWholeNumber(const Json& value) {
  constexpr double kLargest = std::numeric_limits<int>::max();
  const double number = value.is_number() ? value.get<double>() : 0.5;
  const auto clamped = static_cast<int>(std::clamp(number, -kLargest, kLargest));
  return clamped == number || std::abs(number) > kLargest ? std::optional{clamped} : std::nullopt;
}

/// Keeps no more than lists of plain values, as the library copies deeper ones by recursion. For
/// text that is no JSON, the result is not an object.
inline Json parseShallowObject(std::string_view text) {
  const auto isShallow = [](int depth, Json::parse_event_t, Json&) { return depth <= 2; };
  return Json::parse(text, isShallow, false);
}

/// The fields of an object. Asking for one that is missing or of another kind throws `Refusal`.
class JsonFields {
 public:
  explicit JsonFields(const Json& object) : object_(object) {}

  /// A null counts as absent.
  bool has(const char* name) const { return object_.contains(name) && !object_[name].is_null(); }

  int wholeNumber(const char* name) const {
    const auto isWhole = [](const Json& value) { return asWholeNumber(value).has_value(); };
    return asWholeNumber(get(name, isWhole, "a whole number")).value_or(0);
  }
  double number(const char* name) const { return get(name, &Json::is_number, "a number"); }
  bool boolean(const char* name) const { return get(name, &Json::is_boolean, "true or false"); }
  std::string text(const char* name) const { return get(name, &Json::is_string, "text"); }
  const Json& list(const char* name) const { return get(name, &Json::is_array, "a list"); }

  [[noreturn]] static void refuse(const char* name, std::string_view kind) {
    throw Refusal(fmt::format("\"{}\" must be {}", name, kind));
  }

 private:
  const Json& get(const char* name, auto isRightKind, std::string_view kind) const {
    if (!object_.contains(name)) {
      throw Refusal(fmt::format("\"{}\" is missing", name));
    }
    if (!std::invoke(isRightKind, object_[name])) {
      refuse(name, kind);
    }
    return object_[name];
  }

  const Json& object_;
};

}  // namespace connect4
