#include <fmt/format.h>

#include <mutex>
#include <utility>

#include "cli/exit_status.hpp"
#include "cli/options/game_setup.hpp"
#include "cli/subcommands/position_input.hpp"
#include "cli/subcommands/subcommands.hpp"
#include "cli/view/scores.hpp"

namespace connect4::cli {
namespace {

constexpr std::size_t kMostSolvedTogether = 2048;
constexpr std::size_t kMostRefusalsHeld = 16;

struct Answer {
  long long number;
  std::string position;
  Engine::Scores scores;
  bool isFinal = false;
  /// Of the input between this position and the next.
  std::vector<std::string> refusals;
};

/// Takes what the solver's threads report, in any order, and gives it out in that of the input.
class Answers {
 public:
  explicit Answers(std::vector<Answer> answers) : answers_(std::move(answers)) {}

  /// Returns whether there is now something to take, where the last look found nothing.
  bool record(std::size_t index, const Engine::Scores& scores, bool isFinal) {
    const std::scoped_lock lock{mutex_};
    answers_[index].scores = scores;
    answers_[index].isFinal = isFinal;
    return isFinal && index == taken_ && std::exchange(isAwaited_, false);
  }

  /// They change no more.
  std::span<const Answer> takeFinal() {
    const std::scoped_lock lock{mutex_};
    const std::size_t first = taken_;
    while (taken_ < answers_.size() && answers_[taken_].isFinal) {
      ++taken_;
    }
    isAwaited_ = taken_ == first;
    return std::span{answers_}.subspan(first, taken_ - first);
  }

  /// The one that is awaited, if anything is known of it.
  std::optional<Answer> next() {
    const std::scoped_lock lock{mutex_};
    const bool isBegun = taken_ < answers_.size() && !answers_[taken_].scores.empty();
    return isBegun ? std::optional{answers_[taken_]} : std::nullopt;
  }

 private:
  std::mutex mutex_;
  std::vector<Answer> answers_;
  std::size_t taken_ = 0;
  bool isAwaited_ = true;
};

/// Collects positions and solves them together, so that each thread can take one.
class PositionQueue {
 public:
  PositionQueue(const SolveOptions& options, const PositionInput& input, Terminal& terminal)
      : options_(options),
        query_{options.all, options.weak ? Precision::SIGN : Precision::EXACT,
               std::optional<Seconds>{options.engine.thinkSeconds}, &nodes_},
        engine_(computerFrom(options.engine).engine),
        input_(input),
        terminal_(terminal) {}

  /// Throws `Refusal` for a position that has no score.
  void add(long long number, Reading&& reading) {
    reading.game.checkInProgress("the game is already over");
    Engine::checkSolvable(reading.game.rules());
    if (games_.size() == kMostSolvedTogether ||
        (!games_.empty() && games_.front().rules() != reading.game.rules())) {
      solve();
    }
    games_.push_back(std::move(reading.game));
    waiting_.push_back({number, std::move(reading.word)});
  }

  void addRefusal(std::string refusal) {
    if (waiting_.empty() || waiting_.back().refusals.size() == kMostRefusalsHeld) {
      solve();
      input_.tell(refusal);
    } else {
      waiting_.back().refusals.push_back(std::move(refusal));
    }
  }

  void solve() {
    if (games_.empty()) {
      return;
    }
    const std::vector<Game> games = std::exchange(games_, {});
    games_.reserve(games.size());
    Answers answers{std::exchange(waiting_, {})};
    waiting_.reserve(games.size());
    const auto onProgress = [&](std::size_t index, const Engine::Scores& scores, bool isFinal) {
      if (answers.record(index, scores, isFinal)) {
        terminal_.poller().wake();
      }
    };
    nodes_ = 0;
    start_ = Clock::now();
    Background<void> search{terminal_.poller(), [&](std::stop_token stop) {
                              engine_.solve(games, query_, {std::nullopt, std::move(stop)},
                                            onProgress);
                            }};
    try {
      for (bool isDone = false; !isDone;) {
        terminal_.wait("Solving", progress(answers));
        isDone = search.isDone();
        // While answers pour in they are fetched by the clock, which costs less than a call for
        // each.
        if (const std::span<const Answer> ready = answers.takeFinal(); !ready.empty()) {
          print(ready);
          terminal_.poller().wakeAt(Clock::now() + std::chrono::milliseconds{2});
        }
      }
    } catch (const Interrupted&) {
      search.stop();
      search.take();
      terminal_.printError(terminal_.style().isTerminal ? "\n" : "");  // After the echoed ^C.
      print(answers.takeFinal());
      if (const std::optional<Answer> unfinished = answers.next()) {
        print({&*unfinished, 1});
      }
      throw;
    }
    search.take();
  }

  bool hasGivenUp() const { return hasGivenUp_; }

 private:
  std::string progress(Answers& answers) const {
    const std::optional<Answer> next = answers.next();
    const double rate = static_cast<double>(nodes_) / Seconds{Clock::now() - start_}.count();
    return fmt::format("{}{:.1f}M nodes/s{}",
                       printed_ > 0 ? fmt::format("{} done, ", printed_) : "", rate / 1e6,
                       next ? ", " + boundsText(next->scores, options_.all) : "");
  }

  void print(std::span<const Answer> answers) {
    for (const auto& [number, position, scores, isFinal, refusals] : answers) {
      terminal_.print(options_.console.json ? scoresJson(number, position, scores, options_.all)
                                            : scoresText(position, scores));
      hasGivenUp_ |= !isExact(scores);
      if (!isExact(scores) && !options_.console.json) {
        terminal_.warn(fmt::format("{}: {}; proven so far: {}", input_.placeOf(number),
                                   isFinal ? "out of time" : "interrupted",
                                   boundsText(scores, options_.all)));
      }
      for (const std::string& refusal : refusals) {
        input_.tell(refusal);
      }
    }
    printed_ += answers.size();
  }

  const SolveOptions& options_;
  std::atomic<std::uint64_t> nodes_ = 0;
  Engine::Query query_;
  Engine engine_;
  const PositionInput& input_;
  Terminal& terminal_;
  std::vector<Game> games_;
  std::vector<Answer> waiting_;
  Clock::time_point start_;
  std::size_t printed_ = 0;
  bool hasGivenUp_ = false;
};

}  // namespace

int run(const SolveOptions& options, Streams& streams) {
  try {
    Engine::checkSolvable(rulesFrom(options.game));
  } catch (const Unsolvable& error) {
    throw UsageError(fmt::format("{}; change --rows or --cols", error.what()));
  }
  Terminal terminal{streams, options.console};
  PositionInput input{options, terminal, streams.out};
  PositionQueue queue{options, input, terminal};
  // Nothing that has been read waits for input that may never come.
  const std::function<void()> solveQueued = [&] { queue.solve(); };
  while (std::optional<PositionInput::Item> item = input.next(solveQueued)) {
    try {
      if (item->reading) {
        queue.add(item->number, std::move(*item->reading));
        continue;
      }
    } catch (const Refusal& refusal) {
      item->cause = refusal.what();
    }
    queue.addRefusal(input.refusalOf(*item));
  }
  queue.solve();
  return queue.hasGivenUp() ? kFailure : input.exitStatus();
}

}  // namespace connect4::cli
