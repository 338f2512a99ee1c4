#pragma once

#include "engine/exact/book.hpp"
#include "engine/exact/busy_nodes.hpp"
#include "engine/exact/table.hpp"
#include "engine/exact/weights.hpp"
#include "engine/zeroed_memory.hpp"

namespace connect4::exact {

/// What all the searches of one board share and keep.
///
/// Half of the memory is a table for all threads. The rest gives each a table for endgames, which
/// are most of the nodes, and are searched again sooner than fetched from another core's cache.
/// When memory is short, tables overlap, which is harmless.
template <class Word>
class Knowledge {
 public:
  Knowledge(std::size_t maxBytes, unsigned threads, Book openings, const Weights& moveWeights)
      : book(openings),
        weights(moveWeights),
        memory_(kMinTableBytes, std::bit_floor(std::max(maxBytes, kMinTableBytes))),
        firstHalf_(memory_.bytes().first(shareOf(memory_.bytes(), 2))),
        secondHalf_(memory_.bytes().last(firstHalf_.size())),
        endgameBytes_(shareOf(secondHalf_, threads)),
        table_(firstHalf_) {}

  Table<Word>& table() { return table_; }
  Table<Word> endgameTableOf(unsigned thread) const {
    return Table<Word>(
        secondHalf_.subspan(thread * endgameBytes_ % secondHalf_.size(), endgameBytes_));
  }

  Book book;
  Weights weights;
  BusyNodes busy;

 private:
  static std::size_t shareOf(std::span<std::byte> memory, unsigned tables) {
    return std::max(std::bit_floor(memory.size() / tables), kMinTableBytes);
  }

  ZeroedMemory memory_;
  std::span<std::byte> firstHalf_;
  std::span<std::byte> secondHalf_;
  std::size_t endgameBytes_;
  Table<Word> table_;
};

}  // namespace connect4::exact
