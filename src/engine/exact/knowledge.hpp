#pragma once

#include "engine/exact/book.hpp"
#include "engine/exact/busy_nodes.hpp"
#include "engine/exact/endgame_table.hpp"
#include "engine/exact/history.hpp"
#include "engine/exact/policy.hpp"
#include "engine/exact/table.hpp"
#include "engine/exact/weights.hpp"
#include "engine/zeroed_memory.hpp"

namespace connect4::exact {

/// What all the searches of one board share and keep: a table for all threads and, for each, a
/// table of endgames and a history, which stay in its core's cache.
template <class Word>
class Knowledge {
 public:
  Knowledge(std::size_t maxBytes, unsigned threads, Book openings, const Weights& moveWeights)
      : book(openings),
        weights(moveWeights),
        partBytes_(
            std::clamp(std::bit_floor(maxBytes / 4 / threads), kLeastPartBytes, kMostPartBytes)),
        own_(2 * partBytes_ * threads, 2 * partBytes_ * threads),
        shared_(kMinTableBytes,
                std::bit_floor(std::max(maxBytes, own_.bytes().size() + kMinTableBytes) -
                               own_.bytes().size())),
        table_(shared_.bytes()) {}

  Table<Word>& table() { return table_; }
  /// No two threads may have the same number.
  EndgameTable<Word> endgamesOf(unsigned thread) const {
    return EndgameTable<Word>(part(2 * thread));
  }
  History<Word>& historyOf(unsigned thread) const {
    return *reinterpret_cast<History<Word>*>(part(2 * thread + 1).data());
  }

  Book book;
  Weights weights;
  const Policies& policies = trainedPolicies();
  BusyNodes busy;

 private:
  static constexpr std::size_t kLeastPartBytes =
      std::bit_ceil(std::max(sizeof(History<Word>), EndgameTable<Word>::kMinBytes));
  static constexpr std::size_t kMostPartBytes = std::size_t{1} << 20;

  std::span<std::byte> part(std::size_t index) const {
    return own_.bytes().subspan(index * partBytes_, partBytes_);
  }

  std::size_t partBytes_;
  ZeroedMemory own_;
  ZeroedMemory shared_;
  Table<Word> table_;
};

}  // namespace connect4::exact
