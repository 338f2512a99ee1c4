#pragma once

#include "play/lobby.hpp"

namespace connect4 {

/// The other terminals of a shared game, as the host or a guest reaches them. No call waits.
/// What is not allowed throws `Refusal`: at once, or from `poll` if the host had to be asked.
class Peers {
 public:
  virtual ~Peers() = default;

  virtual Lobby& lobby() = 0;
  /// Deals with what has arrived, up to the next news or the next move.
  virtual std::optional<News> poll() = 0;

  /// Offers a move for the own seat. Once the host accepts it, `takeMove` has it.
  virtual void proposeMove(int column) = 0;
  virtual std::optional<int> takeMove() = 0;
  /// Due after each move that is played.
  virtual void announceMove() = 0;

  /// Asks for a change, or agrees to it. Once all have, `poll` brings it as news.
  virtual void request(Request request) = 0;
  virtual void decline() = 0;
};

}  // namespace connect4
