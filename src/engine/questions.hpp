#pragma once

#include "connect4/engine/engine.hpp"

namespace connect4 {

/// `Engine::solve` in terms of the solver, which only scores unfinished positions.
void answer(exact::Solver& solver, std::span<const Game> games, Engine::Question question,
            SearchMonitor& monitor, const Engine::Report& report);

}  // namespace connect4
