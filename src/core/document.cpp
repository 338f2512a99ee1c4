#include "connect4/core/document.hpp"

#include "connect4/core/move_list.hpp"
#include "connect4/core/text.hpp"
#include "core/document_json.hpp"

namespace connect4 {
namespace {

Json toJson(const Player& player) {
  Json object{{"name", player.name}, {"disc", player.disc}};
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

void checkFormat(const JsonFields& fields) {
  const int format = fields.has("format") ? fields.wholeNumber("format") : 0;
  if (format > kDocumentFormat) {
    throw Refusal(fmt::format("it has format {}, which needs a newer connect4", format));
  }
  if (format < 1) {
    throw Refusal("it is not a saved game (it has no \"format\" of 1 or more)");
  }
}

Player readPlayer(const JsonFields& fields, int seat) try {
  Player player{fields.text("name"), colorOf(seat), fields.text("disc")};
  if (fields.has("computer")) {
    player.computer = parseLevel(fields.text("computer"));
  }
  return player;
} catch (const Refusal& refusal) {
  throw Refusal(fmt::format("player {}: {}", seat + 1, refusal.what()));
}

/// Format 1 allows names and discs that a screen does not show. They load as defaults.
void replaceInvisibleLabels(std::vector<Player>& players) {
  const auto isBlank = [](const std::string& label) {
    return !label.empty() && isPrintable(label) && !isVisible(label);
  };
  const auto lookOf = [](const Player& player) { return normalized(player.disc); };
  for (Player& player : players) {
    if (isBlank(player.name)) {
      player.name = defaultPlayer(seatOf(player.color)).name;
    }
    for (int seat = seatOf(player.color); isBlank(player.disc); ++seat) {
      const std::string disc = defaultPlayer(seat).disc;
      player.disc = std::ranges::count(players, disc, lookOf) == 0 ? disc : player.disc;
    }
  }
}

void addTally(const Game& game, const Tally& tally, Json& document) {
  for (int seat = 0; Json & player : document["players"]) {
    if (game.players()[seat].bot) {
      player["bot"] = true;
    }
    player["wins"] = tally.wins.at(seat++);
  }
  document["draws"] = tally.draws;
  if (!tally.countsCurrentGame) {
    document["counts"] = false;
  }
}

bool isSetTo(const Json& object, const char* name, bool value) {
  return object.contains(name) && object[name] == value;
}

/// Empty unless it is whole, as other programs may have fields of their own by these names.
std::optional<Tally> readTally(const Json& root) {
  constexpr int kMostGames = 1'000'000'000;
  bool isWhole = true;
  const auto countIn = [&](const Json& object, const char* name) {
    const int count = object.contains(name) ? asWholeNumber(object[name]).value_or(-1) : -1;
    isWhole &= count >= 0 && count <= kMostGames;
    return count;
  };
  Tally tally{.draws = countIn(root, "draws"),
              .countsCurrentGame = !isSetTo(root, "counts", false)};
  for (const Json& player : root["players"]) {
    tally.wins.push_back(countIn(player, "wins"));
  }
  return isWhole ? std::optional{tally} : std::nullopt;
}

std::string write(const Game& game, const Tally* tally) {
  const std::optional<Color> winner = game.state().winner();
  Json document{{"format", kDocumentFormat},
                {"rows", game.rules().rows()},
                {"cols", game.rules().columns()},
                {"connect", game.rules().connect()},
                {"players", Json::array()},
                {"moves", Json::array()},
                {"state", nameOf(game.state())},
                {"winner", winner ? Json(seatOf(*winner) + 1) : Json()},
                {"to_move", game.isOver() ? Json() : Json(game.seatToMove() + 1)},
                {"winning_cells", Json::array()}};
  for (const Player& player : game.players()) {
    document["players"].push_back(toJson(player));
  }
  if (tally != nullptr) {
    addTally(game, *tally, document);
  }
  for (const Cell cell : game.winningCells()) {
    document["winning_cells"].push_back({cell.column + 1, cell.row + 1});
  }
  auto& moves = document["moves"].get_ref<Json::array_t&>();
  moves.reserve(game.moves().size());
  for (const int column : game.moves()) {
    moves.emplace_back(column + 1);
  }
  std::string text = document.dump();
  moves.clear();  // The document's destructor would first move them all to a second list.
  return text;
}

}  // namespace

std::string toDocument(const Game& game) { return write(game, nullptr); }
std::string toDocument(const Game& game, const Tally& tally) { return write(game, &tally); }

Game fromDocument(std::string_view text) { return readSavedGame(text).game; }

SavedGame readSavedGame(std::string_view text) {
  const DocumentJson document = parseDocumentJson(text);
  const JsonFields fields{document.root};
  checkFormat(fields);
  const Json& playerList = fields.list("players");
  fields.list("moves");

  const Rules rules{{.rows = fields.wholeNumber("rows"),
                     .columns = fields.wholeNumber("cols"),
                     .connect = fields.wholeNumber("connect"),
                     .players = static_cast<int>(playerList.size())}};
  std::vector<Player> players;
  std::vector<int> botSeats;
  for (int seat = 0; const Json& player : playerList) {
    if (isSetTo(player, "bot", true)) {
      botSeats.push_back(seat);
    }
    players.push_back(readPlayer(JsonFields{player}, seat++));
  }
  replaceInvisibleLabels(players);

  Game game = replay(Game{rules, std::move(players)}, document.moves);
  if (document.hasBadMove) {
    throw Refusal(fmt::format("move {}: not a column number", game.moveCount() + 1));
  }
  return {std::move(game), readTally(document.root), std::move(botSeats)};
}

}  // namespace connect4
