#include <fmt/format.h>

#include <deque>
#include <fstream>
#include <future>
#include <map>

#include "learner.hpp"
#include "run_tool.hpp"

namespace connect4::tools {
namespace {

using estimate::Network;

constexpr int kBatchSize = 512;

struct Flags {
  std::string output;
  std::string start;
  int rounds = 100;
  int games = 500;
  unsigned visits = 100;
  int reuse = 4;
  std::size_t window = 500'000;
  float firstRate = 2e-3F;
  float lastRate = 2e-4F;
  unsigned threads = usableCores();
  unsigned seed = 1;

  void addTo(CLI::App& app) {
    app.add_option("output", output, "Where to write the weights, after each round")->required();
    app.add_option("--start", start, "Weights to go on from")->check(CLI::ExistingFile);
    app.add_option("--rounds", rounds, "Rounds of playing and learning");
    app.add_option("--games", games, "Games a round");
    app.add_option("--visits", visits, "Visits a move");
    app.add_option("--reuse", reuse, "How often a position is learnt from, on average");
    app.add_option("--window", window, "How many of the latest positions are kept");
    app.add_option("--first-rate", firstRate, "The learning rate of the first round");
    app.add_option("--last-rate", lastRate, "The learning rate of the last round");
    app.add_option("--threads", threads, "Threads to play on")->check(CLI::PositiveNumber);
    app.add_option("--seed", seed);
  }
};

void randomise(Network& network, std::mt19937& random) {
  std::normal_distribution<float> noise{0, 0.8F / std::sqrt(float{estimate::kWidth})};
  for (float& weight : floatsOf(network)) {
    weight = noise(random);
  }
  for (estimate::Vector& feature : network.features) {
    for (float& weight : feature) {
      weight /= 3;  // A cell has dozens.
    }
  }
}

std::vector<Lesson> playGames(const Network& network, int games, unsigned visits, unsigned seed) {
  SelfPlay selfPlay{seed, visits};
  std::map<int, estimate::Model> models;
  std::vector<Lesson> lessons;
  for (int game = 0; game < games; ++game) {
    const Rules rules = selfPlay.anyRules();
    const auto model = models.try_emplace(rules.connect(), network, rules.connect()).first;
    std::ranges::move(selfPlay.play(rules, model->second), std::back_inserter(lessons));
  }
  return lessons;
}

/// Adds a round's lessons, and returns their number.
std::size_t playRound(const Network& network, const Flags& flags, std::mt19937& random,
                      std::deque<Lesson>& lessons) {
  std::vector<std::future<std::vector<Lesson>>> shares;
  shares.reserve(flags.threads);
  for (unsigned thread = 0; thread < flags.threads; ++thread) {
    shares.push_back(std::async(std::launch::async, playGames, std::cref(network),
                                flags.games / flags.threads, flags.visits, random()));
  }
  const std::size_t before = lessons.size();
  for (auto& share : shares) {
    std::ranges::move(share.get(), std::back_inserter(lessons));
  }
  const std::size_t added = lessons.size() - before;
  while (lessons.size() > flags.window) {
    lessons.pop_front();
  }
  return added;
}

int run(const Flags& flags) {
  std::mt19937 random{flags.seed};
  const auto network = std::make_unique<Network>();
  auto* const bytes = reinterpret_cast<char*>(network.get());
  if (flags.start.empty()) {
    randomise(*network, random);
  } else if (!std::ifstream{flags.start, std::ios::binary}.read(bytes, sizeof(Network))) {
    throw std::runtime_error(flags.start + " does not hold a network");
  }

  Learner learner{*network};
  std::deque<Lesson> lessons;
  for (int round = 0; round < flags.rounds; ++round) {
    const std::size_t added = playRound(*network, flags, random, lessons);
    const float progress = static_cast<float>(round) / static_cast<float>(flags.rounds);
    const std::size_t steps = 1 + added * flags.reuse / kBatchSize;
    Learner::Loss total;
    for (std::size_t step = 0; step < steps; ++step) {
      std::array<const Lesson*, kBatchSize> batch{};
      std::ranges::generate(batch, [&] { return &lessons[random() % lessons.size()]; });
      const Learner::Loss loss =
          learner.learn(batch, std::lerp(flags.firstRate, flags.lastRate, progress));
      total.value += loss.value / static_cast<double>(steps);
      total.policy += loss.policy / static_cast<double>(steps);
    }
    if (!std::ofstream{flags.output, std::ios::binary}.write(bytes, sizeof(Network)).flush()) {
      throw std::runtime_error("cannot write " + flags.output);
    }
    fmt::print(stderr, "round {}: {} positions, loss {:.4f} in value and {:.4f} in policy\n",
               round + 1, added, total.value, total.policy);
  }
  return 0;
}

}  // namespace
}  // namespace connect4::tools

int main(int argc, char** argv) {
  return connect4::tools::runTool(argc, argv, "Trains the network by letting it play itself.",
                                  connect4::tools::run);
}
