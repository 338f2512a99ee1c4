#include "connect4/cli/flags.hpp"

#include <array>

namespace connect4::cli {
namespace {

constexpr unsigned kWithGame = PLAY | REVIEW;
constexpr unsigned kWithEngine = kWithGame | SOLVE;

constexpr auto kFlags = std::to_array<Flag>({
    {"--rows", "N", "Rows, 1 to 1000 (default 6)", &Arguments::rows, kWithEngine},
    {"--cols", "N", "Columns, 1 to 1000 (default 7)", &Arguments::cols, kWithEngine},
    {"--connect", "N", "Discs in a line that win (default 4)", &Arguments::connect, kWithEngine},
    {"--moves", "LIST", "Start from these moves: 4,4,5,3 or 4453", &Arguments::moves, kWithGame},
    {"--load", "FILE", "Start from a saved game", &Arguments::load, kWithGame},
    {"--players", "N", "Seats, 2 to 99 (default 2)", &Arguments::players, kWithGame},
    {"--names", "A,B", "A name for each seat", &Arguments::names, kWithGame},
    {"--discs", "X,O", "A disc symbol for each seat", &Arguments::discs, kWithGame},
    {"--quiet", "", "Print only the last board and the result", &Arguments::quiet, PLAY},
    {"--json", "", "Print only a JSON document, at the end", &Arguments::json, kWithGame},
    {"--strict", "", "Stop at the first refused input", &Arguments::strict, PLAY},
    {"--color", "WHEN", "Colour: auto (default), always or never", &Arguments::color, kWithGame,
     "auto always never"},
    {"--computer", "[SEAT=]LEVEL", "easy, medium, hard or perfect, in seat 2 or SEAT",
     &Arguments::computer, PLAY, "easy medium hard perfect"},
    {"--seed", "N", "Makes the computer's games repeat", &Arguments::seed, PLAY},
    {"--think", "SECONDS", "The longest think on a position (default 5)", &Arguments::think,
     kWithGame},
    {"--all", "", "A score for each column, x for a full one", &Arguments::all, SOLVE},
    {"--weak", "", "Only the sign of a score", &Arguments::weak, SOLVE},
    {"--threads", "N", "The solver's threads (default: all cores)", &Arguments::threads,
     kWithEngine},
    {"--memory", "MB", "The most memory for the solver's table", &Arguments::memory, kWithEngine},
    {"--no-book", "", "Solve without the opening book", &Arguments::noBook, kWithEngine},
});

constexpr auto kSubcommands = std::to_array<Subcommand>({
    {SOLVE, "solve", "Print the exact score of positions", "LIST...",
     "Move lists; without any, one a line from stdin"},
    {REVIEW, "review", "Go through a game and mark the mistakes"},
});

constexpr auto kExamples = std::to_array<Example>({
    {"connect4", "two people, one keyboard"},
    {"connect4 --rows 9 --cols 9 --connect 5", "five in a row"},
    {"connect4 --players 3 --names Ann,Bo,Cy", "three players"},
    {"echo 4 4 5 5 6 6 7 | connect4 --json", "a scripted game"},
    {"connect4 --computer medium", "against the computer"},
    {"connect4 solve --all 4453", "the score of each column"},
    {"connect4 review --load game.json", "where a game was lost"},
});

}  // namespace

std::span<const Flag> flags() { return kFlags; }
std::span<const Subcommand> subcommands() { return kSubcommands; }
std::span<const Example> examples() { return kExamples; }

}  // namespace connect4::cli
