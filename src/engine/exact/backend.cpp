#include "engine/exact/backend.hpp"

namespace connect4::exact {

Backend::~Backend() = default;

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
