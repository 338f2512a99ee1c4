#include "connect4/net/protocol.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <limits>

#include "connect4/core/text.hpp"

namespace connect4::net {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::array<std::string_view, 3> kRequestNames{"undo", "redo", "new"};

class Writer {
 public:
  explicit Writer(Json& object) : object_(object) {}

  Writer& operator()(const char* name, const auto& value) {
    object_[name] = value;
    return *this;
  }
  Writer& operator()(const char* name, Request value) {
    return (*this)(name, kRequestNames.at(static_cast<int>(value)));
  }
  Writer& operator()(const char* name, const std::optional<std::string>& value) {
    return value ? (*this)(name, *value) : *this;
  }

 private:
  Json& object_;
};

// Each `read` is false for a value of another kind. The library's own would turn 4.5 into 4.

bool read(const Json& json, int& value) {
  const bool fits = json.is_number_unsigned() &&
                    json.get<std::uint64_t>() <= std::uint64_t{std::numeric_limits<int>::max()};
  value = fits ? json.get<int>() : 0;
  return fits;
}

bool read(const Json& json, bool& value) {
  value = json == true;
  return json.is_boolean();
}

bool read(const Json& json, std::string& value) {
  value = json.is_string() ? json.get<std::string>() : "";
  return json.is_string() && isPrintable(value);
}

bool read(const Json& json, std::optional<std::string>& value) {
  return json.is_null() || read(json, value.emplace());
}

bool read(const Json& json, Request& value) {
  std::string name;
  read(json, name);
  const auto* const found = std::ranges::find(kRequestNames, name);
  value = static_cast<Request>(found - kRequestNames.begin());
  return found != kRequestNames.end();
}

bool read(const Json& json, std::vector<int>& values) {
  return json.is_array() && std::all_of(json.begin(), json.end(), [&](const Json& item) {
           return read(item, values.emplace_back());
         });
}

class Reader {
 public:
  explicit Reader(const Json& object) : object_(object) {}

  const Reader& operator()(const char* name, auto& value) const {
    const auto found = object_.find(name);
    if (!(found == object_.end() ? read(Json(), value) : read(*found, value))) {
      throw Refusal(fmt::format("a message's \"{}\" is missing or malformed", name));
    }
    return *this;
  }

 private:
  const Json& object_;
};

template <std::size_t Index = 0>
Message blankMessage(std::string_view type) {
  if constexpr (Index == std::variant_size_v<Message>) {
    throw Refusal(fmt::format("no message has the type '{}'", excerpt(type)));
  } else {
    using Candidate = std::variant_alternative_t<Index, Message>;
    return type == Candidate::kType ? Candidate{} : blankMessage<Index + 1>(type);
  }
}

}  // namespace

std::string encode(Message message) {
  return std::visit(
      [](auto& content) {
        Json object;
        object["type"] = content.kType;
        content.fields(Writer{object});
        return object.dump();
      },
      message);
}

Message decode(std::string_view text) {
  // A message holds lists of numbers at most, and the library copies deeper values by recursion.
  const auto shallow = [](int depth, Json::parse_event_t, Json&) { return depth <= 2; };
  const Json object = text.size() > kMaxMessageBytes ? Json() : Json::parse(text, shallow, false);
  if (!object.is_object()) {
    throw Refusal(
        fmt::format("a message must be a JSON object of up to {} bytes", kMaxMessageBytes));
  }
  std::string type;
  Reader{object}("type", type);
  Message message = blankMessage(type);
  std::visit([&](auto& content) { content.fields(Reader{object}); }, message);
  return message;
}

}  // namespace connect4::net
