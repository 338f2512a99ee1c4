#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "play/match.hpp"

// The messages of docs/protocol.md. `fields` lists a message's fields once, for both writing and
// reading. Seats, columns and moves count from 0 here, and `index` makes them count from 1 in JSON.
namespace connect4::net {

inline constexpr int kProtocolVersion = 1;
inline constexpr std::size_t kMaxMessageBytes = 4096;

struct Hello {
  static constexpr std::string_view kType = "hello";
  int protocol = kProtocolVersion;
  std::optional<std::string> name;
  std::optional<int> seat;
  /// Whether the guest answers pings even while it thinks.
  std::optional<bool> heartbeat;

  void fields(auto&& json) {
    json.value("protocol", protocol).value("name", name).index("seat", seat);
    json.value("heartbeat", heartbeat);
  }
};

/// The next message is the game document.
struct Welcome {
  static constexpr std::string_view kType = "welcome";
  int protocol = kProtocolVersion;
  int seat = 0;
  std::string token;
  std::vector<int> away;
  std::vector<int> wins;
  int draws = 0;
  std::optional<bool> counts;
  std::optional<double> think;
  /// Seats that the document shows as people's, but that programs play.
  std::optional<std::vector<int>> bots;

  void fields(auto&& json) {
    json.value("protocol", protocol).index("seat", seat).value("token", token).index("away", away);
    json.value("wins", wins).value("draws", draws).value("counts", counts).value("think", think);
    json.index("bots", bots);
  }
};

struct Move {
  static constexpr std::string_view kType = "move";
  /// How many moves came before it.
  int number = 0;
  int column = 0;

  void fields(auto&& json) { json.index("number", number).index("column", column); }
};

struct Refused {
  static constexpr std::string_view kType = "refused";
  std::string reason;

  void fields(auto&& json) { json.value("reason", reason); }
};

struct Presence {
  static constexpr std::string_view kType = "presence";
  int seat = 0;
  std::string name;
  bool present = false;

  void fields(auto&& json) {
    json.index("seat", seat).value("name", name).value("present", present);
  }
};

/// Asks for a change, or agrees to one that has been asked for.
struct Want {
  static constexpr std::string_view kType = "want";
  Request change{};
  int seat = 0;
  /// How many moves the sender has seen, so that a late message is not misread.
  int moves = 0;

  void fields(auto&& json) {
    json.value("change", change).index("seat", seat).value("moves", moves);
  }
};

struct Decline {
  static constexpr std::string_view kType = "decline";
  int seat = 0;

  void fields(auto&& json) { json.index("seat", seat); }
};

struct Undone {
  static constexpr std::string_view kType = "undone";
  int moves = 0;

  void fields(auto&& json) { json.value("moves", moves); }
};

struct Rematch {
  static constexpr std::string_view kType = "rematch";

  void fields(auto&& /*json*/) {}
};

/// The host's last word on a connection.
struct Goodbye {
  static constexpr std::string_view kType = "goodbye";
  std::string code;
  std::string reason;

  void fields(auto&& json) { json.value("code", code).value("reason", reason); }
};

using Message =
    std::variant<Hello, Welcome, Move, Refused, Presence, Want, Decline, Undone, Rematch, Goodbye>;

std::string encode(Message message);
/// Throws `Refusal`. Text in the result is printable, and no count is negative or near overflowing.
Message decode(std::string_view text);

/// Why a host that speaks `hostVersion` and a guest that speaks another cannot play.
std::string versionMismatch(int hostVersion, int guestVersion);

}  // namespace connect4::net
