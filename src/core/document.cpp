#include "connect4/core/document.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "connect4/core/move_list.hpp"
#include "core/document_parser.hpp"

namespace connect4 {
namespace {

using Fields = DocumentDraft::Fields;
using Type = nlohmann::json::value_t;
using nlohmann::ordered_json;

ordered_json describe(const Player& player) {
  ordered_json object{{"name", player.name}, {"disc", player.disc}};
  if (player.computer) {
    object["computer"] = nameOf(*player.computer);
  }
  return object;
}

std::string_view nameOf(GameState state) {
  if (state == GameState::IN_PROGRESS) {
    return "in_progress";
  }
  return state == GameState::DRAW ? "draw" : "win";
}

std::string seatNumber(std::optional<Color> color) {
  return color ? std::to_string(seatOf(*color) + 1) : "null";
}

const nlohmann::json& field(const Fields& fields, std::string_view name, Type type,
                            std::string_view typeName) {
  const auto found = fields.find(name);
  if (found == fields.end()) {
    throw Refusal(fmt::format("\"{}\" is missing", name));
  }
  if (found->second.type() != type) {
    throw Refusal(fmt::format("\"{}\" must be {}", name, typeName));
  }
  return found->second;
}

int numberField(const Fields& fields, std::string_view name) {
  const auto number = field(fields, name, Type::number_integer, "a whole number").get<long long>();
  return static_cast<int>(std::max(number, 0LL));
}

std::string textField(const Fields& fields, std::string_view name) {
  return field(fields, name, Type::string, "text").get<std::string>();
}

void checkFormat(const Fields& fields) {
  const int format = fields.contains("format") ? numberField(fields, "format") : 0;
  if (format > kDocumentFormat) {
    throw Refusal(fmt::format("it has format {}, which needs a newer connect4", format));
  }
  if (format < 1) {
    throw Refusal("it is not a saved game (it has no \"format\" of 1 or more)");
  }
}

Player readPlayer(const Fields& fields, int seat) try {
  Player player{textField(fields, "name"), colorOf(seat), textField(fields, "disc")};
  if (const auto level = fields.find("computer");
      level != fields.end() && !level->second.is_null()) {
    player.computer = parseLevel(textField(fields, "computer"));
  }
  return player;
} catch (const Refusal& refusal) {
  throw Refusal(fmt::format("player {}: {}", seat + 1, refusal.what()));
}

}  // namespace

std::string toDocument(const Game& game) {
  ordered_json players = ordered_json::array();
  for (const Player& player : game.players()) {
    players.push_back(describe(player));
  }
  ordered_json cells = ordered_json::array();
  for (const Cell cell : game.winningCells()) {
    cells.push_back({cell.column + 1, cell.row + 1});
  }
  const std::optional<Color> toMove =
      game.isOver() ? std::nullopt : std::optional{game.currentPlayer().color};
  // Not one JSON tree, which would take several times the time and memory for a long game.
  return fmt::format(R"({{"format":{},"rows":{},"cols":{},"connect":{},"players":{},"moves":[{}],)"
                     R"("state":"{}","winner":{},"to_move":{},"winning_cells":{}}})",
                     kDocumentFormat, game.rules().rows(), game.rules().columns(),
                     game.rules().connect(), players.dump(), joinMoves(game, ","),
                     nameOf(game.state()), seatNumber(game.state().winner()), seatNumber(toMove),
                     cells.dump());
}

Game fromDocument(std::string_view text) {
  const DocumentDraft draft = parseDocument(text);
  checkFormat(draft.fields);
  field(draft.fields, "players", Type::array, "a list");
  field(draft.fields, "moves", Type::array, "a list");

  const Rules rules{{.rows = numberField(draft.fields, "rows"),
                     .columns = numberField(draft.fields, "cols"),
                     .connect = numberField(draft.fields, "connect"),
                     .players = static_cast<int>(draft.players.size())}};
  std::vector<Player> players;
  players.reserve(rules.players());
  for (int seat = 0; seat < rules.players(); ++seat) {
    players.push_back(readPlayer(draft.players[seat], seat));
  }

  Game game = replay(Game{rules, std::move(players)}, draft.moves);
  if (draft.hasBadMove) {
    throw Refusal(fmt::format("move {}: not a column number", game.moveCount() + 1));
  }
  return game;
}

}  // namespace connect4
