#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace connect4 {

/// Whose disc it is. The value is the seat, so seats past `CYAN` have a colour without a name.
enum class Color : std::uint8_t { RED, YELLOW, GREEN, BLUE, MAGENTA, CYAN };

constexpr Color colorOf(int seat) { return static_cast<Color>(seat); }
constexpr int seatOf(Color color) { return static_cast<int>(color); }

constexpr std::optional<std::string_view> nameOf(Color color) {
  switch (color) {
    case Color::RED:
      return "Red";
    case Color::YELLOW:
      return "Yellow";
    case Color::GREEN:
      return "Green";
    case Color::BLUE:
      return "Blue";
    case Color::MAGENTA:
      return "Magenta";
    case Color::CYAN:
      return "Cyan";
  }
  return std::nullopt;
}

}  // namespace connect4
