#include "bots/protocol.hpp"

#include "connect4/core/move_list.hpp"
#include "connect4/core/move_order.hpp"
#include "connect4/core/text.hpp"
#include "core/json_fields.hpp"

namespace connect4::bots {
namespace {

/// The top row first, with 0 for an empty cell and otherwise the seat, counted from 1.
std::vector<int> cellsOf(const Board& board) {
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

Board boardOf(std::span<const int> cells, const Rules& rules) {
  Board board{rules};
  for (int row = 0; row < rules.rows(); ++row) {
    for (int column = 0; column < rules.columns(); ++column) {
      const int mark = cells[(rules.rows() - 1 - row) * rules.columns() + column];
      if (mark > 0 && board.dropDisc(column, colorOf(mark - 1)).row != row) {
        throw Refusal(
            fmt::format("a disc floats in column {}; \"board\" has the top row first", column));
      }
    }
  }
  return board;
}

std::vector<int> numbersIn(const JsonFields& fields, const char* name, int most) {
  std::vector<int> numbers;
  for (const Json& item : fields.list(name)) {
    numbers.push_back(asWholeNumber(item).value_or(-1));
    if (numbers.back() < 0 || numbers.back() > most) {
      JsonFields::refuse(name, fmt::format("a flat list of numbers from 0 to {}", most));
    }
  }
  return numbers;
}

/// Some programs let either of two players start. Here the one who starts is always 1.
void renumberFromStarter(std::vector<int>& cells, std::optional<int> mark) {
  const auto lead = std::ranges::count(cells, 1) - std::ranges::count(cells, 2);
  if (lead < 0 || (lead == 0 && mark == 2)) {
    std::ranges::transform(cells, cells.begin(), [](int cell) { return (3 - cell) % 3; });
  }
  if (lead != 0 && mark == (lead > 0 ? 1 : 2)) {
    throw Refusal(fmt::format("\"mark\" is {}, who has more discs and cannot be to move", *mark));
  }
}

Game gameOf(const JsonFields& fields, const Rules& usual) {
  const auto given = [&](const char* name) {
    return fields.has(name) ? std::optional{fields.wholeNumber(name)} : std::nullopt;
  };
  std::vector<int> cells = numbersIn(fields, "board", given("players").value_or(2));
  const Rules rules{{.rows = given("rows").value_or(usual.rows()),
                     .columns = given("columns").value_or(usual.columns()),
                     .connect = given("inarow").value_or(usual.connect()),
                     .players = given("players").value_or(2)}};
  if (std::ssize(cells) != rules.cells()) {
    throw Refusal(fmt::format("\"board\" has {} cells, not {} rows of {}", cells.size(),
                              rules.rows(), rules.columns()));
  }
  if (rules.players() == 2) {
    renumberFromStarter(cells, given("mark"));
  }
  const Board board = boardOf(cells, rules);
  Game game =
      replay(Game{rules}, fields.has("moves") ? numbersIn(fields, "moves", rules.columns() - 1)
                                              : findMoveOrder(board));
  if (cellsOf(game.board()) != cells) {
    throw Refusal(R"("moves" do not lead to "board")");
  }
  game.checkInProgress();
  return game;
}

}  // namespace

std::string writeQuestion(const Game& game, Seconds timeout) {
  const Rules& rules = game.rules();
  const std::optional<int> wholeSeconds = asWholeNumber(timeout.count());
  Json question = Json::object();
  question["board"] = cellsOf(game.board());
  question["mark"] = game.seatToMove() + 1;
  question["step"] = game.moveCount();
  question["rows"] = rules.rows();
  question["columns"] = rules.columns();
  question["inarow"] = rules.connect();
  question["actTimeout"] = wholeSeconds ? Json(*wholeSeconds) : Json(timeout.count());
  question["moves"] = game.moves();
  if (rules.players() > 2) {
    question["players"] = rules.players();
  }
  return question.dump();
}

Question readQuestion(std::string_view line, const Rules& usual) {
  const Json object = parseShallowObject(line);
  if (!object.is_object()) {
    throw Refusal(R"(it is not a JSON object such as {"board": [0, 0, ...]})");
  }
  const JsonFields fields{object};
  Question question{gameOf(fields, usual)};
  if (fields.has("actTimeout")) {
    question.timeout = Seconds{fields.number("actTimeout")};
  }
  return question;
}

int readAnswer(std::string_view line, const Game& game) {
  Words words{line};
  const std::optional<int> column = parseDecimal(words.next());
  if (!column || !words.atEnd() || *column >= game.rules().columns()) {
    throw Refusal(fmt::format("answered '{}', which is not a column from 0 to {}",
                              excerpt(line, 60), game.rules().columns() - 1));
  }
  if (!game.board().canDrop(*column)) {
    throw Refusal(fmt::format("answered {}, a column that is full", *column));
  }
  return *column;
}

}  // namespace connect4::bots
