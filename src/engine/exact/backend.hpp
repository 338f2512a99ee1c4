#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

#include "connect4/core/rules.hpp"
#include "engine/exact/book.hpp"
#include "engine/exact/supervisor.hpp"
#include "engine/exact/weights.hpp"
#include "engine/instruction_set.hpp"

namespace connect4::exact {

/// The search for one board, as compiled for one instruction set, with the table that it fills.
class Backend {
 public:
  struct Settings {
    Rules rules;
    std::size_t memoryBytes = 0;
    /// How many will solve at once.
    unsigned threads = 1;
    /// Ignored unless the board is the standard one.
    Book book;
    const Weights* weights = &kTrainedWeights;
  };

  struct Result {
    int score;
    std::uint64_t nodeCount;
  };

  virtual ~Backend();
  /// Solves the position after `moves`. Many threads may call it at once, each with its own number.
  virtual Result solve(std::span<const int> moves, Precision precision, Supervisor& supervisor) = 0;
};

std::unique_ptr<Backend> makeBackend(const Backend::Settings& settings,
                                     InstructionSet set = supportedInstructionSets().back());

/// Defined by search_backend.cpp, which is compiled once for each instruction set.
template <InstructionSet Set>
std::unique_ptr<Backend> makeBackendFor(const Backend::Settings& settings);
template <>
std::unique_ptr<Backend> makeBackendFor<InstructionSet::PORTABLE>(
    const Backend::Settings& settings);
template <>
std::unique_ptr<Backend> makeBackendFor<InstructionSet::AVX2>(const Backend::Settings& settings);
template <>
std::unique_ptr<Backend> makeBackendFor<InstructionSet::AVX512>(const Backend::Settings& settings);

}  // namespace connect4::exact
