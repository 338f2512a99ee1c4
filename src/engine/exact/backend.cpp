#include "engine/exact/backend.hpp"

namespace connect4::exact {

Backend::~Backend() = default;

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

std::unique_ptr<Backend> makeBackend(const Backend::Settings& settings,
                                     [[maybe_unused]] InstructionSet set) {
#ifdef __x86_64__
  if (set == InstructionSet::AVX512) {
    return makeBackendFor<InstructionSet::AVX512>(settings);
  }
  if (set == InstructionSet::AVX2) {
    return makeBackendFor<InstructionSet::AVX2>(settings);
  }
#endif
  return makeBackendFor<InstructionSet::PORTABLE>(settings);
}

}  // namespace connect4::exact
