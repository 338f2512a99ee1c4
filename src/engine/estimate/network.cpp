#include "engine/estimate/network.hpp"

#include "engine/embedded_file.hpp"

CONNECT4_EMBED_FILE(connect4_network);

namespace connect4::estimate {

[[gnu::visibility("hidden")]] extern const Network kBuiltIn asm("connect4_network");

const Network& Network::builtIn() { return kBuiltIn; }

Model::Model(const Network& weights, int connect)
    : network(&weights), patterns(patternCount(connect)) {
  for (int pattern = 0; pattern < std::ssize(patterns); ++pattern) {
    for (const std::uint16_t feature : featuresOf(pattern, connect)) {
      patterns[pattern].add(weights.features.at(feature));
    }
  }
}

}  // namespace connect4::estimate
