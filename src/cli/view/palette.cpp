#include "cli/view/palette.hpp"

#include <fmt/format.h>

#include <array>

#include "connect4/core/text.hpp"

namespace connect4::cli {
namespace {

constexpr int kBlack = 16;
constexpr int kWhite = 231;
constexpr int kFrame = 26;
constexpr int kFaint = 244;
constexpr int kHighlight = 120;

struct Hue {
  /// By `Shade`.
  std::array<int, 3> patch;
  /// Of the symbol on a patch that is not dim.
  int ink;
  int text;
};

constexpr auto kHues = std::to_array<Hue>({{{88, 160, 196}, kWhite, 196},
                                           {{100, 220, 226}, kBlack, 136},
                                           {{22, 40, 46}, kBlack, 28},
                                           {{24, 117, 159}, kBlack, 33},
                                           {{90, 164, 201}, kWhite, 164},
                                           {{23, 43, 51}, kBlack, 30}});
/// For the seats whose colours have no name, in turn.
constexpr auto kSpareHues = std::to_array<Hue>({{{94, 208, 214}, kBlack, 166},
                                                {{239, 250, 255}, kBlack, kFaint},
                                                {{54, 141, 183}, kBlack, 98},
                                                {{95, 217, 224}, kBlack, 168}});

const Hue& hueOf(Color color) {
  const auto seat = static_cast<std::size_t>(color);
  return seat < kHues.size() ? kHues.at(seat) : kSpareHues.at(seat % kSpareHues.size());
}

// Not fmt's styles, which lack these 256.
std::string styled(std::string_view codes, std::string_view text) {
  return text.empty() ? "" : fmt::format("\x1b[{}m{}\x1b[m", codes, text);
}

}  // namespace

Color tintOf(const Game& game, Color color) {
  const bool areSwapped = game.players()[0].disc == "Y" && game.players()[1].disc == "R";
  return areSwapped && seatOf(color) < 2 ? colorOf(1 - seatOf(color)) : color;
}

std::string asPatch(std::string_view text, Color color, Shade shade) {
  const Hue& hue = hueOf(color);
  return styled(fmt::format("1;38;5;{};48;5;{}", shade == Shade::DIM ? kWhite : hue.ink,
                            hue.patch.at(static_cast<std::size_t>(shade))),
                text);
}

std::string inColor(std::string_view text, Color color) {
  return styled(fmt::format("1;38;5;{}", hueOf(color).text), text);
}

std::string asFrame(std::string_view text) {
  return styled(fmt::format("38;5;{0};48;5;{0}", kFrame), text);
}

std::string asFaint(std::string_view text) { return styled(fmt::format("38;5;{}", kFaint), text); }

std::string asHighlight(std::string_view text) {
  return styled(fmt::format("1;38;5;{};48;5;{}", kBlack, kHighlight), text);
}

int widthOf(std::string_view text) { return displayWidth(withoutColors(text)); }

}  // namespace connect4::cli
