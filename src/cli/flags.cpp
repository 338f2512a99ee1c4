#include "connect4/cli/flags.hpp"

#include <array>

namespace connect4::cli {
namespace {

constexpr unsigned kAtTable = PLAY | HOST | JOIN;
constexpr unsigned kWithGame = PLAY | HOST | REVIEW;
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
    {"--quiet", "", "Print only the last board and the result", &Arguments::quiet, kAtTable},
    {"--json", "", "Print only a JSON document, at the end", &Arguments::json, kAtTable | REVIEW},
    {"--strict", "", "Stop at the first refused input", &Arguments::strict, kAtTable},
    {"--color", "WHEN", "Colour: auto (default), always or never", &Arguments::color,
     kAtTable | REVIEW, "auto always never"},
    {"--computer", "[SEAT=]LEVEL", "easy, medium, hard or perfect, in seat 2 or SEAT",
     &Arguments::computer, PLAY | HOST, "easy medium hard perfect"},
    {"--seed", "N", "Makes the computer's games repeat", &Arguments::seed, PLAY | HOST},
    {"--think", "SECONDS", "Time for a move or advice, except on 7x6 (default 5)",
     &Arguments::think, kWithGame},
    {"--all", "", "A score for each column, x for a full one", &Arguments::all, SOLVE},
    {"--weak", "", "Only the sign of a score", &Arguments::weak, SOLVE},
    {"--threads", "N", "The solver's threads (default: all cores)", &Arguments::threads,
     kWithEngine},
    {"--memory", "MB", "The most memory for the solver's table", &Arguments::memory, kWithEngine},
    {"--no-book", "", "Solve without the opening book", &Arguments::noBook, kWithEngine},
    {"--listen", "ADDRESS", "Where to listen (default 127.0.0.1)", &Arguments::listen, HOST},
    {"--port", "N", "The port, or 0 for any free one (default 4747)", &Arguments::port, HOST},
    {"--seat", "N", "The seat that the host plays (default 1)", &Arguments::seat, HOST},
    {"--name", "NAME", "Your name at the table", &Arguments::name, JOIN},
});

constexpr auto kSubcommands = std::to_array<Subcommand>({
    {SOLVE, "solve", "Print the exact score of positions", "LIST...",
     "Move lists; without any, one a line from stdin"},
    {REVIEW, "review", "Go through a game and mark the mistakes"},
    {HOST, "host", "Invite others to play from their own terminals"},
    {JOIN, "join", "Take a seat at a host's game", "URL", "The invitation, ws://HOST:PORT/CODE"},
});

constexpr auto kExamples = std::to_array<Example>({
    {"connect4", "two people, one keyboard"},
    {"connect4 --rows 9 --cols 9 --connect 5", "five in a row"},
    {"connect4 --players 3 --names Ann,Bo,Cy", "three players"},
    {"echo 4 4 5 5 6 6 7 | connect4 --json", "a scripted game"},
    {"connect4 --computer medium", "against the computer"},
    {"connect4 solve --all 4453", "the score of each column"},
    {"connect4 review --load game.json", "where a game was lost"},
    {"connect4 host --names Ann", "invite someone at another terminal"},
});

}  // namespace

std::span<const Flag> flags() { return kFlags; }
std::span<const Subcommand> subcommands() { return kSubcommands; }
std::span<const Example> examples() { return kExamples; }

}  // namespace connect4::cli
