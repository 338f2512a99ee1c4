#include "core/forms/kaggle.hpp"

#include "connect4/core/move_list.hpp"
#include "connect4/core/move_order.hpp"
#include "connect4/core/text.hpp"
#include "core/forms/sketch.hpp"

namespace connect4::forms {
namespace {

std::optional<int> numberIn(const KaggleJson& json, const char* name) {
  const JsonFields fields{json.fields};
  return fields.has(name) ? std::optional{fields.wholeNumber(name)} : std::nullopt;
}

Rules::Values rulesOf(const KaggleJson& json, const Rules::Values& usual) {
  return {.rows = numberIn(json, "rows").value_or(usual.rows),
          .columns = numberIn(json, "columns").value_or(usual.columns),
          .connect = numberIn(json, "inarow").value_or(usual.connect),
          .players = numberIn(json, "players").value_or(usual.players)};
}

/// Other programs mean other things by "moves", so they count only if they lead to the board.
std::optional<Game> historyOf(const KaggleJson& json, const Rules& rules) try {
  if (!json.moves) {
    return std::nullopt;
  }
  Game game = replay(Game{rules}, *json.moves);
  std::vector<int> cells = observedCells(game.board());
  if (cells != json.board && rules.players() == 2) {
    std::ranges::transform(cells, cells.begin(), [](int cell) { return (3 - cell) % 3; });
  }
  return cells == json.board ? std::optional{std::move(game)} : std::nullopt;
} catch (const Refusal&) {
  return std::nullopt;
}

/// With more than two players, the seat with mark 1 has started.
Reading readBoardOfMany(const std::vector<int>& cells, const Rules& rules) {
  Board board{rules};
  for (int cell = rules.cells() - 1; cell >= 0 && std::ssize(cells) == rules.cells(); --cell) {
    if (cells[cell] > 0 && cells[cell] <= rules.players()) {
      board.dropDisc(cell % rules.columns(), colorOf(cells[cell] - 1));
    }
  }
  if (observedCells(board) != cells) {
    JsonFields::refuse("board", "a 0 or a seat for each cell, top row first, with no disc afloat");
  }
  Reading reading{{replay(Game{rules}, findMoveOrder(board))}};
  reading.word = formatMoveList(reading.game);
  reading.isBoard = true;
  reading.remark = kOrderIsOurs;
  return reading;
}

/// A team may be called anything, and a player may not.
std::string asPlayerName(std::string team, int seat) try {
  constexpr int kWidestName = 40;
  std::erase(team, ',');
  const std::string_view name = trimmed(prefixWithin(trimmed(team), kWidestName));
  checkName(name);
  return std::string(name);
} catch (const InvalidSetting&) {
  return defaultPlayer(seat).name;
}

}  // namespace

std::vector<int> observedCells(const Board& board) {
  std::vector<int> cells;
  cells.reserve(board.rules().cells());
  for (int row = board.rules().rows() - 1; row >= 0; --row) {
    for (int column = 0; column < board.rules().columns(); ++column) {
      const std::optional<Color> color = board.at(row, column);
      cells.push_back(color ? seatOf(*color) + 1 : 0);
    }
  }
  return cells;
}

Reading readObservation(const KaggleJson& json, const Conventions& conventions) {
  if (!json.board) {
    throw Refusal(R"("board" is missing)");
  }
  Conventions given = conventions;
  given.rules = rulesOf(json, conventions.rules);
  if (std::optional<Game> game = historyOf(json, Rules{given.rules})) {
    const std::string word = formatMoveList(*game);
    return {{std::move(*game)}, word};
  }
  if (given.rules.players > 2) {
    return readBoardOfMany(*json.board, Rules{given.rules});
  }
  Sketch sketch;
  for (const int cell : *json.board) {
    constexpr std::array<std::string_view, 4> kSymbols{"-1", ".", "1", "2"};
    if (cell < -1 || cell > 2) {
      JsonFields::refuse("board", "a flat list of numbers from 0 to 2");
    }
    sketch.addCell(kSymbols.at(cell + 1));
  }
  sketch.fold(given.rules);
  if (const std::optional<int> mark = numberIn(json, "mark")) {
    sketch.toMove = std::to_string(*mark);
  }
  return sketch.toReading(given);
}

Reading readEpisode(const KaggleJson& json, const Conventions& conventions) {
  Rules::Values values = rulesOf(json, conventions.rules);
  values.players = 2;
  std::vector<Player> players = defaultPlayers(2);
  for (int seat = 0; const std::string& team : json.teamNames) {
    players[seat].name = asPlayerName(team, seat);
    ++seat;
  }
  Reading reading{{Game{Rules{values}, std::move(players)}}};
  reading.hasPlayers = true;
  Game& game = reading.game;
  if (!json.board) {
    throw Refusal("it is not a ConnectX episode, as its steps have no board");
  }
  // The last board tells which actions were carried out.
  const auto discs = std::ssize(*json.board) - std::ranges::count(*json.board, 0);
  for (const auto& [action, status] : json.steps.value_or(std::vector<KaggleJson::Step>{})) {
    if (game.moveCount() == discs) {
      reading.remark =
          game.isOver()
              ? ""
              : fmt::format("{} forfeited at move {}{}.", game.currentPlayer().name, discs + 1,
                            status.empty() ? "" : " (" + excerpt(status) + ")");
      break;
    }
    game = replay(std::move(game), {&action, 1});
  }
  if (observedCells(game.board()) != *json.board) {
    throw Refusal("the actions of its steps do not lead to its last board");
  }
  reading.word = formatMoveList(game);
  return reading;
}

}  // namespace connect4::forms
