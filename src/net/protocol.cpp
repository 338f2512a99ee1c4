#include "net/protocol.hpp"

#include <array>

#include "connect4/core/text.hpp"
#include "core/json_fields.hpp"

namespace connect4::net {
namespace {

constexpr std::array<std::string_view, 3> kRequestNames{"undo", "redo", "new"};
constexpr int kMaxNumber = 1'000'000'000;

int plusOne(int index) { return index + 1; }
std::vector<int> plusOne(std::vector<int> indexes) {
  std::ranges::for_each(indexes, [](int& index) { ++index; });
  return indexes;
}

template <class T>
std::optional<T> plusOne(const std::optional<T>& indexes) {
  return indexes ? std::optional{plusOne(*indexes)} : std::nullopt;
}

class Writer {
 public:
  explicit Writer(Json& object) : object_(object) {}

  Writer& value(const char* name, const auto& field) {
    object_[name] = field;
    return *this;
  }
  Writer& value(const char* name, Request field) {
    return value(name, kRequestNames.at(static_cast<int>(field)));
  }
  template <class T>
  Writer& value(const char* name, const std::optional<T>& field) {
    return field ? value(name, *field) : *this;
  }
  Writer& index(const char* name, const auto& field) { return value(name, plusOne(field)); }

 private:
  Json& object_;
};

class Reader {
 public:
  explicit Reader(const Json& object) : fields_(object) {}

  Reader& value(const char* name, auto& field) { return readCountingFrom(0, name, field); }
  Reader& index(const char* name, auto& field) { return readCountingFrom(1, name, field); }

 private:
  Reader& readCountingFrom(int first, const char* name, auto& field) try {
    first_ = first;
    read(name, field);
    return *this;
  } catch (const Refusal&) {
    throw Refusal(fmt::format("a message's \"{}\" is missing or malformed", name));
  }

  int checked(const char* name, int number) const {
    if (number < 0 || number > kMaxNumber) {
      JsonFields::refuse(name, "a count");
    }
    return number - first_;
  }

  void read(const char* name, int& field) const {
    field = checked(name, fields_.wholeNumber(name));
  }
  void read(const char* name, bool& field) const { field = fields_.boolean(name); }
  void read(const char* name, double& field) const { field = fields_.number(name); }
  void read(const char* name, std::string& field) const {
    if (field = fields_.text(name); !isPrintable(field)) {
      JsonFields::refuse(name, "printable");
    }
  }
  void read(const char* name, Request& field) const {
    const auto* const found = std::ranges::find(kRequestNames, fields_.text(name));
    if (found == kRequestNames.end()) {
      JsonFields::refuse(name, "a request");
    }
    field = static_cast<Request>(found - kRequestNames.begin());
  }
  void read(const char* name, std::vector<int>& field) const {
    for (const Json& item : fields_.list(name)) {
      field.push_back(checked(name, asWholeNumber(item).value_or(-1)));
    }
  }
  template <class T>
  void read(const char* name, std::optional<T>& field) const {
    if (fields_.has(name)) {
      read(name, field.emplace());
    }
  }

  JsonFields fields_;
  int first_ = 0;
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
  const Json object = text.size() > kMaxMessageBytes ? Json() : parseShallowObject(text);
  if (!object.is_object()) {
    throw Refusal(
        fmt::format("a message must be a JSON object of up to {} bytes", kMaxMessageBytes));
  }
  std::string type;
  Reader{object}.value("type", type);
  Message message = blankMessage(type);
  std::visit([&](auto& content) { content.fields(Reader{object}); }, message);
  return message;
}

std::string versionMismatch(int hostVersion, int guestVersion) {
  return fmt::format("the host speaks protocol version {}, not {}", hostVersion, guestVersion);
}

}  // namespace connect4::net
