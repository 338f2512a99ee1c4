#include "engine/exact/policy.hpp"

#include "engine/embedded_file.hpp"

CONNECT4_EMBED_FILE(connect4_policies);

namespace connect4::exact {

[[gnu::visibility("hidden")]] extern const Policies kTrainedPolicies asm("connect4_policies");

const Policies& trainedPolicies() { return kTrainedPolicies; }

}  // namespace connect4::exact
