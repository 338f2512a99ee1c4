#include "cli/view/standings.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "cli/view/phrases.hpp"
#include "connect4/core/document.hpp"
#include "connect4/core/move_list.hpp"
#include "connect4/core/text.hpp"

namespace connect4::cli {
namespace {

using arena::Standing;
using Json = nlohmann::ordered_json;

constexpr std::string_view kLetters = "AB";

std::string_view outcomeName(int sign) { return std::array{"loss", "draw", "win"}.at(sign + 1); }

std::string timeOf(const Standing& standing) {
  const double seconds = standing.time.count() / std::max(standing.moves, 1);
  if (standing.moves == 0) {
    return "-";
  }
  return seconds < 1 ? fmt::format("{:.2f} ms", seconds * 1000) : fmt::format("{:.2f} s", seconds);
}

std::string tableOf(const arena::Standings& standings) {
  std::string table = fmt::format("{:17}{:>16}{:>16}\n", "", "A", "B");
  const auto addRow = [&](std::string_view label, const auto& cellOf) {
    table += fmt::format("{:17}{:>16}{:>16}\n", label, cellOf(standings.entrants[0]),
                         cellOf(standings.entrants[1]));
  };
  addRow("Wins", [](const Standing& s) { return s.total().wins; });
  addRow("Draws", [](const Standing& s) { return s.total().draws; });
  addRow("Losses", [](const Standing& s) { return s.total().losses; });
  addRow("  by forfeit", [](const Standing& s) { return s.forfeits; });
  addRow("As Red, first", [](const Standing& s) { return describe(s.bySeat[0]); });
  addRow("As Yellow", [](const Standing& s) { return describe(s.bySeat[1]); });
  addRow("Time a move", timeOf);
  if (standings.entrants[0].accuracy() || standings.entrants[1].accuracy()) {
    addRow("Kept the outcome", [](const Standing& s) {
      return s.accuracy() ? fmt::format("{:.1f}%", 100 * s.accuracy().value_or(0)) : "-";
    });
  }
  return table;
}

Json toJson(const arena::Results& results) {
  return {{"wins", results.wins}, {"draws", results.draws}, {"losses", results.losses}};
}

Json toJson(const Standing& standing, const std::string& name) {
  Json object{{"name", name}};
  object.update(toJson(standing.total()));
  object["forfeits"] = standing.forfeits;
  object["accuracy"] = standing.accuracy() ? Json(standing.accuracy().value_or(0)) : Json();
  object["as_first"] = toJson(standing.bySeat[0]);
  object["as_second"] = toJson(standing.bySeat[1]);
  object["seconds_per_move"] =
      standing.moves > 0 ? Json(standing.time.count() / standing.moves) : Json();
  object["worst"] = Json::array();
  for (const arena::Mistake& mistake : standing.worst) {
    object["worst"].push_back({{"moves", formatMoveList(mistake.game)},
                               {"before", outcomeName(mistake.before)},
                               {"after", outcomeName(mistake.after)}});
  }
  return object;
}

/// A command made short enough for a player's name, and without the commas that no name may have.
std::string asPlayerName(int entrant, const std::string& command) {
  std::string name = excerpt(trimmed(command), 30);
  std::ranges::replace(name, ',', ';');
  const bool fits = displayWidth(name) <= 37 && !name.empty();
  return fits ? fmt::format("{}: {}", kLetters[entrant], name) : std::string(1, kLetters[entrant]);
}

}  // namespace

std::string describe(const arena::Results& results) {
  return fmt::format("+{} ={} -{}", results.wins, results.draws, results.losses);
}

std::string standingsText(const arena::Standings& standings, const EntrantNames& names,
                          std::string_view program) {
  std::string text = fmt::format("A: {}\nB: {}\n", excerpt(names[0], 200), excerpt(names[1], 200));
  if (standings.games == 0) {
    return text + "No game was finished.\n";
  }
  const arena::Results results = standings.entrants[0].total();
  const arena::Elo elo = eloOf(results);
  text += fmt::format(
      "\n{}\nA took {:.1f}% of the points in {}: {:+} Elo (95% interval {:+} to {:+}).\n",
      tableOf(standings), (100.0 * results.wins + 50.0 * results.draws) / standings.games,
      counted(standings.games, "game"), std::lround(elo.difference), std::lround(elo.low),
      std::lround(elo.high));
  for (int entrant = 0; const Standing& standing : standings.entrants) {
    text += standing.worst.empty() ? ""
                                   : fmt::format("\n{}'s worst moves, each the last of its list:\n",
                                                 kLetters[entrant]);
    for (const arena::Mistake& mistake : standing.worst) {
      text += fmt::format("  {:>4} to {:4}   {} review --moves {}\n", outcomeName(mistake.before),
                          outcomeName(mistake.after), program, formatMoveList(mistake.game));
    }
    ++entrant;
  }
  return text;
}

std::string standingsJson(const arena::Standings& standings, const EntrantNames& names) {
  Json object{
      {"games", standings.games}, {"elo", nullptr}, {"elo_low", nullptr}, {"elo_high", nullptr}};
  if (standings.games > 0) {
    const arena::Elo elo = eloOf(standings.entrants[0].total());
    const auto rounded = [](double value) {
      return static_cast<double>(std::lround(value * 10)) / 10;
    };
    object.update({{"elo", rounded(elo.difference)},
                   {"elo_low", rounded(elo.low)},
                   {"elo_high", rounded(elo.high)}});
  }
  object["players"] = {toJson(standings.entrants[0], names[0]),
                       toJson(standings.entrants[1], names[1])};
  return object.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string recordOf(const arena::PlayedGame& played, const EntrantNames& names) {
  std::vector<Player> players = played.game.players();
  for (int seat = 0; seat < 2; ++seat) {
    players[seat].name = asPlayerName(played.entrantIn(seat), names.at(played.entrantIn(seat)));
  }
  Json document = Json::parse(toDocument(withPlayers(played.game, std::move(players))));
  document["opening"] = played.openingLength;
  if (played.forfeit) {
    document["forfeit"] = {{"seat", played.game.seatToMove() + 1},
                           {"cause", played.forfeit->cause}};
  }
  return document.dump() + '\n';
}

}  // namespace connect4::cli
