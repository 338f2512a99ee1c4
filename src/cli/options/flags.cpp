#include "cli/options/flags.hpp"

#include <fmt/format.h>

#include <array>
#include <climits>
#include <cstdlib>

#include "cli/parser.hpp"
#include "coach/puzzle.hpp"
#include "connect4/core/errors.hpp"
#include "connect4/core/rules.hpp"
#include "connect4/core/text.hpp"
#include "connect4/core/words.hpp"

namespace connect4::cli {
namespace {

using Flags = std::vector<Flag>;

Flags operator+(Flags first, const Flags& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

/// Always decimal: CLI11's own conversion would read `010` as 8.
int toNumber(std::string_view text, int least = 0, int most = INT_MAX) {
  const std::optional<int> number = parseDecimal(trimmed(text));
  if (!number) {
    throw Refusal(fmt::format("'{}' is not a positive whole number", excerpt(text)));
  }
  if (*number < least || *number > most) {
    throw Refusal(fmt::format("must be from {} to {}", least, most));
  }
  return *number;
}

// Each of these makes the function that stores one kind of value in a field.

auto on(bool& field) {
  return [&field](std::string_view) { field = true; };
}

auto text(auto& field) {
  return [&field](std::string_view value) { field = std::string(value); };
}

auto number(std::optional<int>& field, int least = 0, int most = INT_MAX) {
  return [=, &field](std::string_view value) { field = toNumber(value, least, most); };
}

auto seat(std::optional<int>& field) {
  return [&field](std::string_view value) { field = toNumber(value, 1, Rules::kMaxPlayers) - 1; };
}

auto list(std::vector<std::string>& field) {
  return [&field](std::string_view value) { field = splitList(value); };
}

auto seconds(std::optional<double>& field, bool allowsZero = false) {
  return [=, &field](std::string_view value) {
    const std::string digits{trimmed(value)};
    char* end = nullptr;
    field = std::strtod(digits.c_str(), &end);
    if (*end != 0 || digits.find_first_not_of("0123456789.e-") != std::string::npos ||
        digits.empty() || *field < 0 || (*field == 0 && !allowsZero) || *field > kMaxThinkSeconds) {
      throw Refusal(fmt::format("'{}' is not a number of seconds such as 2 or 0.5, up to {}",
                                excerpt(digits), kMaxThinkSeconds));
    }
  };
}

auto seed(std::optional<std::string>& field) {
  return [&field](std::string_view value) {
    toNumber(value);
    value = trimmed(value);
    field = value.substr(std::min(value.find_first_not_of('0'), value.size() - 1));
  };
}

auto colorWhen(std::optional<bool>& field) {
  return [&field](std::string_view value) {
    const std::string when = asciiLowercase(value);
    if (when != "auto" && when != "always" && when != "never") {
      throw Refusal(fmt::format("'{}' is not auto, always or never", excerpt(when)));
    }
    field = when == "auto" ? std::nullopt : std::optional{when == "always"};
  };
}

auto computerSeat(std::vector<ComputerSeat>& field) {
  return [&field](std::string_view value) {
    const bool hasSeat = value.find('=') != std::string_view::npos;
    const int number = hasSeat ? toNumber(takeUntil('=', value)) : 2;
    field.push_back({number - 1, parseLevel(value)});
  };
}

std::string toCommand(std::string_view text) {
  if (trimmed(text).empty() || !isPrintable(text)) {
    throw Refusal(fmt::format("'{}' is not a command on one line", excerpt(text)));
  }
  return std::string(text);
}

auto command(std::string& field) {
  return [&field](std::string_view value) { field = toCommand(value); };
}

auto botSeat(std::vector<BotSeat>& field) {
  return [&field](std::string_view value) {
    // A command may have its own `=`, as in `DEPTH=3 ./bot`.
    std::string_view rest = value;
    const std::optional<int> number = parseDecimal(takeUntil('=', rest));
    field.push_back(
        {number ? std::optional{*number - 1} : std::nullopt, toCommand(number ? rest : value)});
  };
}

Flags flagsOf(BoardOptions& o) {
  return {{"--rows", "N", "Rows, 1 to 1000 (default 6)", number(o.rows)},
          {"--cols", "N", "Columns, 1 to 1000 (default 7)", number(o.columns)},
          {"--connect", "N", "Discs in a line that win (default 4)", number(o.connect)}};
}

Flag zeroBasedFlag(GameOptions& o) {
  return {"--zero-based", "", "The numbers in a position count columns from 0", on(o.zeroBased)};
}

/// The board, and how positions on it are written.
Flags notationFlags(GameOptions& o) {
  return flagsOf(o.board) +
         Flags{zeroBasedFlag(o),
               {"--first", "SYMBOL", "Who started, on a board with as many discs of each",
                text(o.first), "R Y X O 1 2"},
               {"--discs", "X,O", "A disc symbol for each seat", list(o.discs)}};
}

Flag playersFlag(GameOptions& o) {
  return {"--players", "N", "Seats, 2 to 99 (default 2)", number(o.players)};
}

Flags flagsOf(GameOptions& o) {
  return notationFlags(o) +
         Flags{{"--moves", "POSITION", "Start from here: 4453, d1 d2 e1 c1, a board or a link",
                text(o.moves)},
               {"--load", "FILE", "Start from a saved game, moves, a board or a Kaggle episode",
                text(o.load)},
               {"--continue", "", "Start from the last game played at a terminal", on(o.continues)},
               playersFlag(o),
               {"--names", "A,B", "A name for each seat", list(o.names)}};
}

Flag jsonFlag(ConsoleOptions& o) { return {"--json", "", "Print only JSON", on(o.json)}; }

Flag plainFlag(ConsoleOptions& o) {
  return {"--plain", "", "Print board after board, with no redrawing or motion", on(o.plain)};
}

Flag colorFlag(ConsoleOptions& o) {
  return {"--color", "WHEN", "Colour: auto (default), always or never", colorWhen(o.color),
          "auto always never"};
}

Flags flagsOf(ConsoleOptions& o) {
  return {{"--quiet", "", "Print only the last board and the result", on(o.quiet)},
          jsonFlag(o),
          {"--strict", "", "Stop at the first refused input", on(o.strict)},
          plainFlag(o),
          colorFlag(o)};
}

Flag thinkFlag(EngineOptions& o) {
  return {"--think", "SECONDS", "Time for a move or advice (default 5); 7x6 is always solved",
          seconds(o.thinkSeconds)};
}

Flag seedFlag(EngineOptions& o) {
  return {"--seed", "N", "Makes the computer's games and puzzles repeat", seed(o.seed)};
}

Flag reserveFlag(EngineOptions& o) {
  return {"--reserve", "SECONDS", "A bot's extra time for a whole game (default 60)",
          seconds(o.reserveSeconds, true)};
}

Flags solverFlags(EngineOptions& o) {
  return {
      {"--threads", "N", "The solver's threads (default: all cores)", number(o.threads, 1, 1024)},
      {"--memory", "MB", "The most memory for the computer's tables",
       number(o.megabytes, 2, 1 << 20)},
      {"--no-book", "", "Solve without the opening book", on(o.noBook)}};
}

Flags flagsOf(PlayOptions& o) {
  return flagsOf(o.game) + flagsOf(o.console) +
         Flags{{"--computer", "[SEAT=]LEVEL",
                "easy, medium, hard, perfect or random, in seat 2 or SEAT",
                computerSeat(o.game.computers), "easy medium hard perfect random", Flag::REPEATED},
               {"--bot", "[SEAT=]BOT", "A command or kaggle:FILE, in seat 2 or SEAT",
                botSeat(o.game.bots), "", Flag::REPEATED},
               seedFlag(o.engine),
               thinkFlag(o.engine),
               reserveFlag(o.engine)} +
         solverFlags(o.engine);
}

Flags flagsOf(ListOptions& o) {
  const auto position = [&o](std::string_view value) { o.positions.emplace_back(value); };
  return notationFlags(o.game) +
         Flags{jsonFlag(o.console),
               {"POSITION", "", "Positions or files; without any, one a line from stdin", position,
                "", Flag::REPEATED}};
}

Flags flagsOf(SolveOptions& o) {
  return flagsOf(static_cast<ListOptions&>(o)) +
         Flags{{"--all", "", "A score for each column, x for a full one", on(o.all)},
               {"--weak", "", "Only the sign of a score", on(o.weak)},
               {"--think", "SECONDS", "Give up on a position after so long, and print ?",
                seconds(o.engine.thinkSeconds)}} +
         solverFlags(o.engine);
}

Flags flagsOf(ReplayOptions& o) {
  return flagsOf(static_cast<ListOptions&>(o)) + Flags{playersFlag(o.game)};
}

Flags flagsOf(AdviceOptions& o) {
  return flagsOf(o.game) +
         Flags{{"POSITION", "", "A position, a file, or - for stdin", text(o.game.operand)},
               jsonFlag(o.console),
               colorFlag(o.console),
               thinkFlag(o.engine)} +
         solverFlags(o.engine);
}

Flags flagsOf(PuzzleOptions& o) {
  return flagsOf(o.game.board) +
         Flags{{"--depth", "N", "Only wins in N, from 1 to 10",
                number(o.depth, 1, coach::kDeepestPuzzle)},
               {"--count", "N", "Stop after N puzzles", number(o.count, 1)},
               {"--load", "FILE", "Set the wins that were missed in this game", text(o.game.load)},
               {"--continue", "", "The same, for the last game played at a terminal",
                on(o.game.continues)},
               zeroBasedFlag(o.game),
               jsonFlag(o.console),
               plainFlag(o.console),
               colorFlag(o.console),
               seedFlag(o.engine),
               {"--think", "SECONDS", "Time to find a puzzle (default 5)",
                seconds(o.engine.thinkSeconds)}} +
         solverFlags(o.engine);
}

Flags flagsOf(HostOptions& o) {
  return flagsOf(static_cast<PlayOptions&>(o)) +
         Flags{{"--listen", "ADDRESS", "Where to listen (default 127.0.0.1)", text(o.listen)},
               {"--port", "N", "The port, or 0 for any free one (default 4747)",
                number(o.port, 0, 65535)},
               {"--seat", "N", "The seat that you play; the host's default is 1", seat(o.seat)}};
}

Flags flagsOf(JoinOptions& o) {
  return flagsOf(o.console) +
         Flags{{"--name", "NAME", "Your name at the table", text(o.name)},
               {"--seat", "N", "The seat that you play, where that is not clear", seat(o.seat)},
               {"URL", "", "The invitation, ws://HOST:PORT/CODE", text(o.url), "", Flag::REQUIRED}};
}

Flags flagsOf(MatchOptions& o) {
  return flagsOf(o.board) +
         Flags{{"A", "", "A level, a bot's command or kaggle:FILE", command(o.entrants[0]), "",
                Flag::REQUIRED},
               {"B", "", "The same, for its opponent", command(o.entrants[1]), "", Flag::REQUIRED},
               {"--games", "N", "Games in a match (default 100)", number(o.games, 1, 10'000'000)},
               {"--jobs", "N", "Games to play at once (default: one for each core)",
                number(o.jobs, 1, 256)},
               {"--record", "FILE", "Write a game document a line", text(o.record)},
               jsonFlag(o.console),
               seedFlag(o.engine),
               thinkFlag(o.engine),
               reserveFlag(o.engine)} +
         solverFlags(o.engine);
}

Flags flagsOf(BotOptions& o) {
  const auto level = [&o](std::string_view value) { o.level = parseLevel(value); };
  return flagsOf(o.board) +
         Flags{{"LEVEL", "", "How well to play (default perfect)", level},
               {"--json", "", "Changes nothing, as a column is JSON already", on(o.console.json)},
               seedFlag(o.engine),
               {"--think", "SECONDS", "Time for a move, where a line has none (default 5)",
                seconds(o.engine.thinkSeconds)}} +
         solverFlags(o.engine);
}

constexpr auto kExamples = std::to_array<Example>({
    {"connect4", "two people, one keyboard"},
    {"connect4 --rows 9 --cols 9 --connect 5", "five in a row"},
    {"connect4 --players 3 --names Ann,Bo,Cy", "three players"},
    {"echo 4 4 5 5 6 6 7 | connect4 --json", "a scripted game"},
    {"connect4 --computer medium", "against the computer"},
    {"connect4 --continue", "the last game, with its score"},
    {"connect4 solve --all 4453", "the score of each column"},
    {"connect4 analyze board.txt", "what to play on a drawn board"},
    {"connect4 review game.json", "where a game was lost"},
    {"connect4 puzzle", "find the win"},
    {"connect4 match kaggle:agent.py hard", "how strong a bot is"},
    {"connect4 host --names Ann", "invite someone at another terminal"},
});

}  // namespace

std::span<const Subcommand> subcommands() {
  static const std::vector<Subcommand> all{
      {"", "Connect Four for the terminal", PlayOptions{}},
      {"analyze", "Show what to play in a position, and why", AnalyzeOptions{}},
      {"review", "Go through a game and mark the mistakes", ReviewOptions{}},
      {"puzzle", "Set puzzles: Red to play and win in N", PuzzleOptions{}},
      {"solve", "Print the exact score of positions", SolveOptions{}},
      {"replay", "Print the result of games", ReplayOptions{}},
      {"host", "Invite others to play from their own terminals", HostOptions{}},
      {"join", "Take a seat at a host's game", JoinOptions{}},
      {"match", "Play two levels or bots against each other", MatchOptions{}},
      {"bot", "Answer positions on stdin, as a bot does", BotOptions{}},
  };
  return all;
}

std::vector<Flag> flagsOf(Options& options) {
  return std::visit([](auto& chosen) { return flagsOf(chosen); }, options);
}

std::span<const Example> examples() { return kExamples; }

}  // namespace connect4::cli
