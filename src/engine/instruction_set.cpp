#include "engine/instruction_set.hpp"

namespace connect4 {

std::vector<InstructionSet> supportedInstructionSets() {
  std::vector sets{InstructionSet::PORTABLE};
#ifdef __x86_64__
  const auto hasAll = [](auto... features) { return (... && (features != 0)); };
  if (hasAll(__builtin_cpu_supports("avx2"), __builtin_cpu_supports("bmi"),
             __builtin_cpu_supports("bmi2"), __builtin_cpu_supports("popcnt"))) {
    sets.push_back(InstructionSet::AVX2);
    if (hasAll(CONNECT4_AVX512, __builtin_cpu_supports("avx512bw"),
               __builtin_cpu_supports("avx512dq"), __builtin_cpu_supports("avx512vl"),
               __builtin_cpu_supports("avx512vpopcntdq"))) {
      sets.push_back(InstructionSet::AVX512);
    }
  }
#endif
  return sets;
}

}  // namespace connect4
