#include "bots/protocol.hpp"

#include "connect4/core/text.hpp"
#include "connect4/core/words.hpp"
#include "core/forms/kaggle.hpp"

namespace connect4::bots {
namespace {

Game gameOf(const forms::KaggleJson& json, const Rules& usual) {
  Reading reading = forms::readObservation(json, {usual.values()});
  if (json.moves && reading.isBoard) {
    throw Refusal(R"("moves" do not lead to "board")");
  }
  reading.game.checkInProgress();
  return std::move(reading.game);
}

}  // namespace

std::string writeQuestion(const Game& game, Seconds timeout) {
  const Rules& rules = game.rules();
  const std::optional<int> wholeSeconds = asWholeNumber(timeout.count());
  Json question = Json::object();
  question["board"] = forms::observedCells(game.board());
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
  if (!trimmed(line).starts_with('{')) {
    throw Refusal(R"(it is not a JSON object such as {"board": [0, 0, ...]})");
  }
  const forms::KaggleJson json = forms::parseKaggleJson(line);
  const JsonFields fields{json.fields};
  Question question{gameOf(json, usual)};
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
