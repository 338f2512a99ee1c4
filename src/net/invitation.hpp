#pragma once

#include <string>
#include <string_view>

namespace connect4::net {

/// `ws://HOST:PORT/CODE`, and `/TOKEN` after it to take a seat back.
struct Invitation {
  /// Throws `Refusal`.
  static Invitation parse(std::string_view url);

  std::string authority() const;
  std::string path() const;
  std::string url() const { return "ws://" + authority() + path(); }

  std::string host;
  int port = 0;
  std::string code;
  std::string token;
};

/// Whether a request's `Origin` names the machine that its `Host` does, as the clients of many
/// languages have it. A web page sends the name of its own site.
bool isOwnOrigin(std::string_view origin, std::string_view authority);

/// 128 random bits from the system, in hexadecimal.
std::string makeSecret();
/// Whether text has the form of a code or a token.
bool isSecretShaped(std::string_view text);
/// Takes as long wherever the two differ, so that timing gives nothing away.
bool isSameSecret(std::string_view a, std::string_view b);

}  // namespace connect4::net
