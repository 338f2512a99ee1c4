#include <fmt/format.h>

#include "policy_learner.hpp"
#include "progress_bar.hpp"
#include "records.hpp"
#include "run_tool.hpp"

namespace connect4::tools {
namespace {

struct Flags {
  std::string samples;
  std::string output;
  unsigned openings = 500;
  int epochs = 16;
  float rate = 0.01F;
  unsigned seed = 1;

  void addTo(CLI::App& app) {
    app.add_option("samples", samples, "The samples so far, to which new ones are added")
        ->required();
    app.add_option("output", output, "Where to write the policies")->required();
    app.add_option("--openings", openings, "How many to solve for new samples");
    app.add_option("--epochs", epochs, "How often a sample is learnt from")
        ->check(CLI::PositiveNumber);
    app.add_option("--rate", rate, "The learning rate at the start");
    app.add_option("--seed", seed, "Use another for each run on the same file");
  }
};

std::vector<ProofSample> gatherSamples(const Flags& flags) {
  std::vector<ProofSample> samples = resumeRecords<ProofSample>(flags.samples);
  std::ofstream file(flags.samples, std::ios::binary | std::ios::app);
  ProofSampler sampler(flags.seed);
  ProgressBar progress("openings", flags.openings);
  for (unsigned opening = 0; opening < flags.openings; ++opening) {
    const std::vector<ProofSample> more = sampler.sampleOneOpening();
    writeAll<ProofSample>(file, more);
    samples.insert(samples.end(), more.begin(), more.end());
    progress.advance(1);
  }
  return samples;
}

int trainPolicy(const Flags& flags) {
  const std::vector<ProofSample> samples = gatherSamples(flags);
  if (samples.empty()) {
    throw std::invalid_argument("there is no sample to learn from");
  }

  PolicyLearner learner(samples, flags.seed);
  const auto rateAt = [&](int epoch) {
    return flags.rate * static_cast<float>(flags.epochs - epoch) / static_cast<float>(flags.epochs);
  };
  for (int epoch = 0; epoch < flags.epochs; ++epoch) {
    fmt::print(stderr, "epoch {}: a node costs {:.4f} times its best move, in {} samples\n",
               epoch + 1, learner.learn(rateAt(epoch), rateAt(epoch + 1)), samples.size());
  }
  std::ofstream file(flags.output, std::ios::binary);
  writeAll<exact::Policy>(file, learner.policies());
  return 0;
}

}  // namespace
}  // namespace connect4::tools

int main(int argc, char** argv) {
  using namespace connect4::tools;
  return runTool(argc, argv, "Samples the solver's proofs, and trains its policies on them",
                 trainPolicy);
}
