#include "cli/view/advice_json.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <cmath>

#include "cli/view/reasons.hpp"
#include "connect4/core/text.hpp"

namespace connect4::cli {
namespace {

using Json = nlohmann::ordered_json;
using Kind = Outcome::Kind;

std::string_view nameOf(Kind kind) {
  constexpr std::array kNames{"estimate", "loss", "draw", "win"};
  return kNames.at(static_cast<int>(kind));
}

Json fromOne(std::span<const int> columns) {
  Json list = Json::array();
  for (const int column : columns) {
    list.push_back(column + 1);
  }
  return list;
}

Json toJson(const Outcome& outcome, const Game& game) {
  Json json{{"outcome", nameOf(outcome.kind)},
            {"winner", nullptr},
            {"last_move", nullptr},
            {"score", nullptr},
            {"chance", nullptr}};
  if (outcome.lastMove > 0) {
    json["winner"] = seatOf(game.playerOfMove(outcome.lastMove - 1).color) + 1;
    json["last_move"] = outcome.lastMove;
  }
  if (const std::optional<int> score = outcome.score(game.rules())) {
    json["score"] = *score;
  }
  if (outcome.kind == Kind::ESTIMATE) {
    json["outcome"] = outcome.chance * game.rules().players() >= 1 ? "better" : "worse";
    json["chance"] = std::clamp(std::round(1000 * outcome.chance), 1.0, 999.0) / 1000;
  }
  return json;
}

Json reasonJson(const coach::Explanation& move, const Game& game) {
  constexpr std::array kNames{"",
                              "wins_now",
                              "blocks",
                              "ignores_threat",
                              "lets_win_on_top",
                              "two_threats",
                              "stacked_threats",
                              "zugzwang"};
  const coach::Reason& reason = move.reason;
  if (reason.kind == coach::Reason::Kind::NONE) {
    return nullptr;
  }
  Json cells = Json::array();
  for (const Cell cell : reason.cells) {
    cells.push_back({cell.column + 1, cell.row + 1});
  }
  const std::string text = reasonText(move, game);
  return {{"kind", reason.isForcedRun ? "forced_run" : kNames.at(static_cast<int>(reason.kind))},
          {"text", text.substr(0, text.size() - 1)},
          {"cells", cells}};
}

Json moveJson(const coach::Review& review, int index) {
  constexpr std::array kMarks{"", "missed_win", "missed_block", "blunder", "doubtful"};
  const Game& game = review.game();
  const ReviewedMove& move = review.move(index);
  const std::optional<Kind> lost = move.thrownAway();
  const auto mark = static_cast<int>(review.mark(index));
  return {{"move", index + 1},
          {"seat", index % game.rules().players() + 1},
          {"column", game.moves()[index] + 1},
          {"estimate", !move.isExact()},
          {"before", toJson(move.before, game)},
          {"after", toJson(move.after, game)},
          {"best", fromOne(move.bestColumns)},
          {"threw_away", lost ? Json(nameOf(*lost)) : Json()},
          {"mark", mark > 0 ? Json(kMarks.at(mark)) : Json()}};
}

}  // namespace

std::string analysisJson(const coach::Advice& advice, const Game& game) {
  Json columns = Json::array();
  for (const std::optional<Outcome>& outcome : advice.analysis.columns) {
    columns.push_back(outcome ? toJson(*outcome, game) : Json());
  }
  const Json json{{"to_move", game.seatToMove() + 1},
                  {"best", fromOne(advice.analysis.bestColumns())},
                  {"line", fromOne(advice.best.line)},
                  {"reason", reasonJson(advice.best, game)},
                  {"columns", columns}};
  return json.dump() + '\n';
}

std::string reviewJson(const coach::Review& review) {
  // As text, since a million moves would take ten times the memory as values.
  std::vector<std::string> moves;
  for (int index = review.first(); index < review.game().moveCount(); ++index) {
    moves.push_back(moveJson(review, index).dump());
  }
  Json players = Json::array();
  for (const Player& player : review.game().players()) {
    const std::optional<double> accuracy = review.accuracy(seatOf(player.color));
    players.push_back({{"name", player.name}, {"accuracy", accuracy ? Json(*accuracy) : Json()}});
  }
  const std::optional<int> point = review.turningPoint();
  return fmt::format(R"({{"moves":[{}],"players":{},"turning_point":{}}})"
                     "\n",
                     fmt::join(moves, ","), players.dump(),
                     point ? std::to_string(*point + 1) : "null");
}

std::string puzzleJson(const coach::Puzzle& puzzle, std::span<const int> solution) {
  const Rules& rules = puzzle.game.rules();
  const Json json{{"moves", fromOne(puzzle.game.moves())},
                  {"wins_in", puzzle.winsIn},
                  {"solution", fromOne(solution)},
                  {"rows", rules.rows()},
                  {"cols", rules.columns()},
                  {"connect", rules.connect()}};
  return json.dump() + '\n';
}

}  // namespace connect4::cli
