#pragma once

#include <vector>

namespace connect4 {

enum class InstructionSet { PORTABLE, AVX2, AVX512 };

/// Those that this machine can run, the fastest last.
std::vector<InstructionSet> supportedInstructionSets();

#ifdef __x86_64__
[[gnu::target("avx2"), gnu::flatten]] auto withAvx2(auto work) { return work(); }
[[gnu::target("avx2,avx512f,avx512bw,avx512vl"), gnu::flatten]] auto withAvx512(auto work) {
  return work();
}
#endif

/// Calls a copy of `work` that the compiler has vectorised for this machine.
auto withWidestVectors(auto work) {
#ifdef __x86_64__
  static const InstructionSet widest = supportedInstructionSets().back();
  if (widest != InstructionSet::PORTABLE) {
    return widest == InstructionSet::AVX512 ? withAvx512(work) : withAvx2(work);
  }
#endif
  return work();
}

}  // namespace connect4
