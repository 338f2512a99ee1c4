#include "connect4/net/invitation.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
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

}  // namespace

Invitation Invitation::parse(std::string_view url) {
  std::string_view rest = trimmed(url);
  const bool hasScheme =
      asciiLowercase(takeUntil('/', rest)) == "ws:" && takeUntil('/', rest).empty();
  const std::string_view authority = takeUntil('/', rest);
  const std::size_t colon = authority.rfind(':');
  std::string_view host = authority.substr(0, colon);
  if (host.starts_with('[') && host.ends_with(']')) {
    host = host.substr(1, host.size() - 2);
  }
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
