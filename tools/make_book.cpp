// Makes the opening book. One whole layer of openings is solved first, and the layers above it from
// its scores. Below it, only the children of costly positions are worth solving.

#include <atomic>
#include <future>
#include <mutex>

#include "connect4/engine/engine.hpp"
#include "engine/exact/backend.hpp"
#include "engine/exact/unsupervised.hpp"
#include "journal.hpp"
#include "openings.hpp"
#include "progress_bar.hpp"
#include "run_tool.hpp"

namespace connect4::tools {
namespace {

using exact::Book;

struct Flags {
  std::string journal;
  std::string book;
  int wholeLayer = 9;
  int lastLayer = 10;
  std::uint64_t costlyNodes = 500'000;
  std::size_t maxEntries = 490'000;
  unsigned threads = usableCores();

  void addTo(CLI::App& app) {
    const CLI::Range discs(0, Book::kMaxDiscs);
    app.add_option("journal", journal, "The work so far, to resume from")->required();
    app.add_option("book", book, "The file to write")->required();
    app.add_option("--whole-layer", wholeLayer, "Solve all with this many discs")->check(discs);
    app.add_option("--last-layer", lastLayer, "Solve none with more discs")->check(discs);
    app.add_option("--costly", costlyNodes, "Solve the children of searches this long");
    app.add_option("--entries", maxEntries, "Keep the costliest, 8 bytes each");
    app.add_option("--threads", threads)->check(CLI::PositiveNumber);
  }
};

class BookMaker {
 public:
  explicit BookMaker(const Flags& flags) : flags_(flags), journal_(flags.journal) {}

  void run() {
    std::vector<Layer> layers{Layer(1)};
    while (std::ssize(layers) <= flags_.wholeLayer) {
      layers.push_back(nextLayer(layers.back()));
    }
    for (int discs = flags_.wholeLayer; discs >= 0; --discs) {
      solveLayer(layers[discs], discs);
    }
    Layer layer = std::move(layers.back());
    for (int discs = flags_.wholeLayer + 1; discs <= flags_.lastLayer; ++discs) {
      std::erase_if(layer, [&](const Opening& opening) {
        return journal_.nodeCountOf(opening.key()) < flags_.costlyNodes;
      });
      layer = nextLayer(layer);
      solveLayer(layer, discs);
    }
  }

 private:
  static constexpr std::size_t kChunkSize = 512;

  /// Solves what the journal lacks, and writes the book, so that it is usable after any layer.
  void solveLayer(Layer layer, int discs) {
    std::erase_if(layer, [&](const Opening& opening) { return journal_.contains(opening.key()); });
    const std::vector<Book::Entry> solvedSoFar = journal_.bestEntries(SIZE_MAX);
    ProgressBar progress(fmt::format("{:2} discs", discs), layer.size());
    std::atomic<std::size_t> next = 0;
    std::mutex mutex;

    const auto work = [&] {
      const auto backend = exact::makeBackend({.book = Book(solvedSoFar)});
      for (std::size_t first = 0; (first = next.fetch_add(kChunkSize)) < layer.size();) {
        const auto chunk =
            std::span{layer}.subspan(first, std::min(kChunkSize, layer.size() - first));
        const auto solutions = solveChunk(*backend, chunk);
        const std::lock_guard lock(mutex);
        journal_.add(solutions);
        progress.advance(solutions.size());
      }
    };
    std::vector<std::future<void>> workers(flags_.threads);
    std::ranges::generate(workers, [&] { return std::async(std::launch::async, work); });
    std::ranges::for_each(workers, &std::future<void>::get);

    std::ofstream file(flags_.book, std::ios::binary);
    writeAll<Book::Entry>(file, journal_.bestEntries(flags_.maxEntries));
  }

  std::vector<Journal::Solution> solveChunk(exact::Backend& backend,
                                            std::span<const Opening> chunk) const {
    std::vector<Journal::Solution> solutions;
    for (const Opening& opening : chunk) {
      exact::Unsupervised supervisor;
      auto [score, nodeCount] = backend.solve(opening.moves, Precision::EXACT, supervisor);
      // Above the whole layer a search is short only because of entries that may not be kept.
      if (std::ssize(opening.moves) < flags_.wholeLayer && nodeCount > 0) {
        nodeCount = UINT64_MAX;
      }
      solutions.push_back({Book::entryOf(opening.key(), score), nodeCount});
    }
    return solutions;
  }

  const Flags& flags_;
  Journal journal_;
};

int makeBook(const Flags& flags) {
  BookMaker(flags).run();
  return 0;
}

}  // namespace
}  // namespace connect4::tools

int main(int argc, char** argv) {
  using namespace connect4::tools;
  return runTool(argc, argv, "Makes the 7x6 opening book", makeBook);
}
