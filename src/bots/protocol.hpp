#pragma once

#include <string>
#include <string_view>

#include "connect4/engine/engine.hpp"

// The lines of docs/bots.md, with Kaggle's names. In them, columns count from 0.
namespace connect4::bots {

/// What a bot is asked, without the line's end.
std::string writeQuestion(const Game& game, Seconds timeout);

struct Question {
  Game game;
  std::optional<Seconds> timeout;
};

/// Needs only the board. `usual` has the sizes that the line does not give. Throws `Refusal`.
Question readQuestion(std::string_view line, const Rules& usual);

/// The column in a bot's answer, which can be played. Throws `Refusal`.
int readAnswer(std::string_view line, const Game& game);

}  // namespace connect4::bots
