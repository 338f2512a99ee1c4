#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "connect4/play/table.hpp"

// The messages of docs/protocol.md. As there, seats, columns and moves count from 1.
// `fields` lists a message's fields once, for both writing and reading.
namespace connect4::net {

inline constexpr int kProtocolVersion = 1;
inline constexpr std::size_t kMaxMessageBytes = 4096;

struct Hello {
  static constexpr std::string_view kType = "hello";
  int protocol = kProtocolVersion;
  std::optional<std::string> name;

  void fields(auto&& field) { field("protocol", protocol)("name", name); }
};

/// The next message is the game document.
struct Welcome {
  static constexpr std::string_view kType = "welcome";
  int protocol = kProtocolVersion;
  int seat = 0;
  std::string token;
  std::vector<int> away;
  Tally tally;

  void fields(auto&& field) {
    field("protocol", protocol)("seat", seat)("token", token)("away", away);
    field("wins", tally.wins)("draws", tally.draws);
  }
};

struct Move {
  static constexpr std::string_view kType = "move";
  int number = 0;
  int column = 0;

  void fields(auto&& field) { field("number", number)("column", column); }
};

struct Refused {
  static constexpr std::string_view kType = "refused";
  std::string reason;

  void fields(auto&& field) { field("reason", reason); }
};

struct Presence {
  static constexpr std::string_view kType = "presence";
  int seat = 0;
  std::string name;
  bool present = false;

  void fields(auto&& field) { field("seat", seat)("name", name)("present", present); }
};

/// Asks for a change, or agrees to one that has been asked for.
struct Want {
  static constexpr std::string_view kType = "want";
  Request change{};
  int seat = 0;
  /// How many moves the sender has seen, so that a late message is not misread.
  int moves = 0;

  void fields(auto&& field) { field("change", change)("seat", seat)("moves", moves); }
};

struct Decline {
  static constexpr std::string_view kType = "decline";
  int seat = 0;

  void fields(auto&& field) { field("seat", seat); }
};

struct Undone {
  static constexpr std::string_view kType = "undone";
  int moves = 0;

  void fields(auto&& field) { field("moves", moves); }
};

struct Rematch {
  static constexpr std::string_view kType = "rematch";

  void fields(auto&& /*field*/) {}
};

/// The host's last word on a connection.
struct Goodbye {
  static constexpr std::string_view kType = "goodbye";
  std::string code;
  std::string reason;

  void fields(auto&& field) { field("code", code)("reason", reason); }
};

using Message =
    std::variant<Hello, Welcome, Move, Refused, Presence, Want, Decline, Undone, Rematch, Goodbye>;

std::string encode(Message message);
/// Throws `Refusal`. Text in the result is printable, and numbers are not negative.
Message decode(std::string_view text);

}  // namespace connect4::net
