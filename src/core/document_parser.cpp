#include "core/document_parser.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iterator>

#include "connect4/core/document.hpp"
#include "connect4/core/text.hpp"

namespace connect4 {
namespace {

using nlohmann::json;

constexpr int kMaxDepth = 8;
constexpr std::ptrdiff_t kMaxStretchBytes = 1 << 20;
constexpr int kMaxMoves = Rules::kMaxSide * Rules::kMaxSide;
constexpr std::array<std::string_view, 9> kKnownFields{
    "format", "rows", "cols", "connect", "players", "moves", "name", "disc", "computer"};

/// The JSON library keeps all text since the last number or string, and makes several larger copies
/// of it for an error message. Reading through this iterator keeps that stretch short.
struct MeteredIterator {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  reference operator*() const { return *position; }
  bool operator==(const MeteredIterator&) const = default;
  MeteredIterator& operator++() {
    if (++*stretch > kMaxStretchBytes) {
      throw Refusal("it has a value or a gap of over 1 MiB");
    }
    ++position;
    return *this;
  }

  const char* position;
  std::ptrdiff_t* stretch;
};

class DraftBuilder final : public json::json_sax_t {
 public:
  explicit DraftBuilder(std::string_view text) : text_(text) {}

  DocumentDraft build() && {
    json::sax_parse(MeteredIterator{text_.data(), &stretch_},
                    MeteredIterator{text_.data() + text_.size(), &stretch_}, this);
    return std::move(draft_);
  }

  bool null() override { return add(nullptr); }
  bool boolean(bool value) override { return add(value); }
  bool binary(binary_t& /*value*/) override { return add(nullptr); }
  bool string(string_t& value) override { return addToken(value); }
  bool number_integer(number_integer_t value) override { return addToken(value); }
  bool number_float(number_float_t value, const string_t& /*text*/) override {
    return addToken(value);
  }
  bool number_unsigned(number_unsigned_t value) override {
    const int number = static_cast<int>(std::min<number_unsigned_t>(value, kMaxMoves));
    if (depth_ != 2 || list_ != List::MOVES) {
      return addToken(number);
    }
    stretch_ = 0;
    if (!draft_.hasBadMove && std::ssize(draft_.moves) <= kMaxMoves) {
      draft_.moves.push_back(number - 1);
    }
    return true;
  }

  bool key(string_t& name) override {
    stretch_ = 0;
    key_ = name;
    return true;
  }

  bool start_object(std::size_t /*size*/) override { return open(json::value_t::object); }
  bool start_array(std::size_t /*size*/) override { return open(json::value_t::array); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const json::exception& /*error*/) override {
    if (position > text_.size()) {
      throw Refusal(depth_ == 0 ? "it is empty" : "it is cut short");
    }
    const auto line = std::ranges::count(text_.substr(0, position - 1), '\n') + 1;
    throw Refusal(fmt::format("it is not valid JSON (line {}, byte {})", line, position));
  }

 private:
  enum class List { OTHER, MOVES, PLAYERS };

  bool addToken(json value) {
    stretch_ = 0;
    return add(std::move(value));
  }

  bool add(json value) {
    if (depth_ == 0 && !value.is_object()) {
      throw Refusal("it is not a saved game");
    }
    if (depth_ == 1) {
      addField(draft_.fields, std::move(value));
    } else if (depth_ == 2 && list_ == List::MOVES) {
      draft_.hasBadMove = true;
    } else if (depth_ == 2 && list_ == List::PLAYERS) {
      key_.clear();
      draft_.players.emplace_back();
      if (std::ssize(draft_.players) > Rules::kMaxPlayers) {
        throw Refusal(fmt::format("it has more than {} players", Rules::kMaxPlayers));
      }
    } else if (depth_ == 3 && list_ == List::PLAYERS) {
      // Text is kept to well past what a name may be, so that its check still refuses it.
      addField(draft_.players.back(),
               value.is_string() ? json(value.get<std::string>().substr(0, 1000)) : value);
    }
    return true;
  }

  void addField(DocumentDraft::Fields& fields, json value) const {
    if (std::ranges::find(kKnownFields, key_) != kKnownFields.end() &&
        !fields.emplace(key_, std::move(value)).second) {
      throw Refusal(fmt::format("\"{}\" appears twice", key_));
    }
  }

  bool open(json::value_t type) {
    add(json(type));
    if (depth_ == 1) {
      const bool isList = type == json::value_t::array;
      list_ = List::OTHER;
      if (isList && (key_ == "moves" || key_ == "players")) {
        list_ = key_ == "moves" ? List::MOVES : List::PLAYERS;
      }
    }
    if (++depth_ > kMaxDepth) {
      throw Refusal(fmt::format("it is nested more than {} deep", kMaxDepth));
    }
    return true;
  }

  bool close() {
    --depth_;
    return true;
  }

  std::string_view text_;
  DocumentDraft draft_;
  std::string key_;
  List list_ = List::OTHER;
  int depth_ = 0;
  std::ptrdiff_t stretch_ = 0;
};

}  // namespace

DocumentDraft parseDocument(std::string_view text) {
  if (text.size() > kMaxDocumentBytes) {
    throw Refusal(fmt::format("it is larger than {} MiB", kMaxDocumentBytes >> 20U));
  }
  if (looksLikeUtf16(text)) {
    throw Refusal("it is UTF-16 text; save it as UTF-8");
  }
  return DraftBuilder{text}.build();
}

}  // namespace connect4
