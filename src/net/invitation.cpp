#include "net/invitation.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sys/random.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cerrno>
#include <system_error>

#include "connect4/core/errors.hpp"
#include "connect4/core/text.hpp"
#include "connect4/core/words.hpp"

namespace connect4::net {
namespace {

bool isMadeOf(std::string_view text, std::string_view punctuation) {
  return !text.empty() && std::ranges::all_of(text, [&](char c) {
    return (c > 0 && std::isalnum(c) != 0) || punctuation.find(c) != std::string_view::npos;
  });
}

/// Without its port, and without the brackets around an IPv6 address.
std::string_view hostIn(std::string_view authority) {
  if (authority.starts_with('[') && authority.find(']') != std::string_view::npos) {
    return authority.substr(1, authority.find(']') - 1);
  }
  return authority.substr(0, authority.rfind(':'));
}

}  // namespace

Invitation Invitation::parse(std::string_view url) {
  std::string_view rest = trimmed(url);
  const bool hasScheme =
      asciiLowercase(takeUntil('/', rest)) == "ws:" && takeUntil('/', rest).empty();
  const std::string_view authority = takeUntil('/', rest);
  const std::size_t colon = authority.rfind(':');
  const std::string_view host = hostIn(authority);
  Invitation invitation{std::string(host), parseDecimal(authority.substr(colon + 1)).value_or(0),
                        std::string(takeUntil('/', rest)), std::string(takeUntil('/', rest))};

  if (!hasScheme || colon == std::string_view::npos || !isMadeOf(host, ".-_:%") ||
      invitation.port < 1 || invitation.port > 65535 || !isSecretShaped(invitation.code) ||
      !(invitation.token.empty() || isSecretShaped(invitation.token)) || !rest.empty()) {
    throw Refusal(fmt::format("'{}' is not an invitation of the form ws://HOST:PORT/CODE",
                              excerpt(url, 120)));
  }
  return invitation;
}

std::string Invitation::authority() const {
  return fmt::format("{}:{}", host.find(':') == std::string::npos ? host : '[' + host + ']', port);
}

std::string Invitation::path() const { return '/' + code + (token.empty() ? "" : '/' + token); }

bool isOwnOrigin(std::string_view origin, std::string_view authority) {
  const auto machineOf = [](std::string_view text) {
    const std::string host = asciiLowercase(hostIn(text));
    return host == "127.0.0.1" || host == "::1" ? "localhost" : host;
  };
  if (const std::size_t slashes = origin.find("://"); slashes != std::string_view::npos) {
    origin.remove_prefix(slashes + 3);
  }
  return machineOf(takeUntil('/', origin)) == machineOf(authority);
}

std::string makeSecret() {
  std::array<unsigned char, 16> bytes{};
  if (getentropy(bytes.data(), bytes.size()) != 0) {
    throw std::system_error(errno, std::generic_category(), "no randomness");
  }
  return fmt::format("{:02x}", fmt::join(bytes, ""));
}

bool isSecretShaped(std::string_view text) { return text.size() <= 64 && isMadeOf(text, "-_"); }

bool isSameSecret(std::string_view a, std::string_view b) {
  int difference = a.size() == b.size() ? 0 : 1;
  for (std::size_t i = 0; i < std::min(a.size(), b.size()); ++i) {
    difference |= a[i] ^ b[i];
  }
  return difference == 0;
}

}  // namespace connect4::net
