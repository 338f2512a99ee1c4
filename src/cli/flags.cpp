#include "connect4/cli/flags.hpp"

#include <array>

namespace connect4::cli {
namespace {

constexpr auto kFlags = std::to_array<Flag>({
    {"--rows", "N", "Rows, 1 to 1000 (default 6)", &Arguments::rows, PLAY},
    {"--cols", "N", "Columns, 1 to 1000 (default 7)", &Arguments::cols, PLAY},
    {"--connect", "N", "Discs in a line that win (default 4)", &Arguments::connect, PLAY},
    {"--moves", "LIST", "Start from these moves: 4,4,5,3 or 4453", &Arguments::moves, PLAY},
    {"--load", "FILE", "Start from a saved game", &Arguments::load, PLAY},
    {"--players", "N", "Seats, 2 to 99 (default 2)", &Arguments::players, PLAY},
    {"--names", "A,B", "A name for each seat", &Arguments::names, PLAY},
    {"--discs", "X,O", "A disc symbol for each seat", &Arguments::discs, PLAY},
    {"--quiet", "", "Print only the last board and the result", &Arguments::quiet, PLAY},
    {"--json", "", "Print only a JSON document, at the end", &Arguments::json, PLAY},
    {"--strict", "", "Stop at the first refused input", &Arguments::strict, PLAY},
    {"--color", "WHEN", "Colour: auto (default), always or never", &Arguments::color, PLAY,
     "auto always never"},
});

constexpr auto kExamples = std::to_array<Example>({
    {"connect4", "two people, one keyboard"},
    {"connect4 --rows 9 --cols 9 --connect 5", "five in a row"},
    {"connect4 --players 3 --names Ann,Bo,Cy", "three players"},
    {"echo 4 4 5 5 6 6 7 | connect4 --json", "a scripted game"},
});

}  // namespace

std::span<const Flag> flags() { return kFlags; }
std::span<const Example> examples() { return kExamples; }

}  // namespace connect4::cli
