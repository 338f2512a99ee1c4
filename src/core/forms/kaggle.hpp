#pragma once

#include "connect4/core/position_reader.hpp"
#include "core/forms/kaggle_json.hpp"

// Both throw `Refusal`.
namespace connect4::forms {

/// `{"board": [...], "mark": 1}`. Its `moves` are the history, if they lead to the board.
Reading readObservation(const KaggleJson& json, const Conventions& conventions);

/// The moves of a recorded game, up to a forfeit.
Reading readEpisode(const KaggleJson& json, const Conventions& conventions);

/// A board as an observation has it: the top row first, with 0 for an empty cell and otherwise the
/// seat, counted from 1.
std::vector<int> observedCells(const Board& board);

}  // namespace connect4::forms
