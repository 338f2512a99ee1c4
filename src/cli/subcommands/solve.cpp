#include <fmt/format.h>
#include <unistd.h>

#include <mutex>
#include <utility>

#include "cli/exit_status.hpp"
#include "cli/options/game_setup.hpp"
#include "cli/subcommands/subcommands.hpp"
#include "connect4/core/move_list.hpp"
#include "connect4/core/text.hpp"
#include "connect4/core/words.hpp"

namespace connect4::cli {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kMostSolvedTogether = 2048;

/// The list as it was written, but as one word, so that the output splits into fields.
std::string asOneWord(std::string_view list) {
  std::string joined;
  for (Words words = wordsOfList(list); !words.atEnd();) {
    joined.append(joined.empty() ? "" : ",").append(words.next());
  }
  return joined.empty() ? "-" : joined;
}

/// Turns what the solver's threads report, in any order, into lines in the order of the input.
class Answers {
 public:
  explicit Answers(std::vector<std::string> lists) : lines_(std::move(lists)) {}

  /// Returns whether there is now something to print, where there was nothing.
  bool record(std::size_t index, const Engine::Scores& scores) {
    const std::scoped_lock lock{mutex_};
    if (lines_.size() == 1 && scores.size() == 1) {
      loneScore_ = scores.front();
    }
    if (!isExact(scores)) {
      return false;
    }
    for (const std::optional<Bounds>& score : scores) {
      lines_[index].append(" ").append(score ? std::to_string(score->low) : "x");
    }
    lines_[index] += '\n';
    return index == taken_;
  }

  std::string takeLines() {
    const std::scoped_lock lock{mutex_};
    std::string text;
    for (; taken_ < lines_.size() && lines_[taken_].ends_with('\n'); ++taken_) {
      text += lines_[taken_];
    }
    return text;
  }

  std::string progress(std::size_t solvedBefore) {
    const std::scoped_lock lock{mutex_};
    return loneScore_ ? fmt::format("score from {} to {}", loneScore_->low, loneScore_->high)
                      : fmt::format("{} done", solvedBefore + taken_);
  }

 private:
  std::mutex mutex_;
  std::vector<std::string> lines_;
  std::size_t taken_ = 0;
  std::optional<Bounds> loneScore_;
};

/// Collects positions and solves them together, so that each thread can take one.
class PositionQueue {
 public:
  PositionQueue(const SolveOptions& options, const Rules& rules, Terminal& terminal)
      : start_(rules),
        query_{options.all, options.weak ? Precision::SIGN : Precision::EXACT},
        engine_(computerFrom(options.engine).engine),
        terminal_(terminal) {}

  /// `place` and `number` name the position in a message.
  void add(std::string_view list, std::string_view place, long long number) {
    try {
      Game game = replay(start_, parseMoveList(list, start_.rules()));
      game.checkInProgress("the game is already over");
      games_.push_back(std::move(game));
      lists_.push_back(asOneWord(list));
    } catch (const Refusal& refusal) {
      solve();  // So that the message stands in its place among the scores.
      terminal_.warn(fmt::format("{} {}: '{}': {}", place, number, excerpt(list), refusal.what()));
      hasFailed_ = true;
    }
  }

  void solve() {
    if (games_.empty()) {
      return;
    }
    const std::vector<Game> games = std::exchange(games_, {});
    Answers answers{std::exchange(lists_, {})};
    const auto onProgress = [&](std::size_t index, const Engine::Scores& scores) {
      if (answers.record(index, scores)) {
        terminal_.poller().wake();
      }
    };
    Background<void> search{terminal_.poller(), [&](std::stop_token stop) {
                              engine_.solve(games, query_, {std::nullopt, std::move(stop)},
                                            onProgress);
                            }};
    for (bool isDone = false; !isDone;) {
      terminal_.wait("Solving", answers.progress(solved_));
      isDone = search.isDone();
      terminal_.print(answers.takeLines());
    }
    search.take();
    solved_ += games.size();
  }

  bool isFull() const { return games_.size() >= kMostSolvedTogether; }
  bool hasFailed() const { return hasFailed_; }

 private:
  Game start_;
  Engine::Query query_;
  Engine engine_;
  Terminal& terminal_;
  std::vector<Game> games_;
  std::vector<std::string> lists_;
  std::size_t solved_ = 0;
  bool hasFailed_ = false;
};

void solveInput(PositionQueue& queue, Terminal& terminal, Output& out) {
  const bool isTyped = terminal.style().isInteractive;
  terminal.printError(
      isTyped ? "Waiting for positions: type one a line, such as 4453. Ctrl-D ends.\n" : "");
  for (long long number = 0; !terminal.isInterrupted();) {
    // Nothing that has been read waits for input that may never come.
    if (queue.isFull() || !terminal.input().hasLine()) {
      queue.solve();
    }
    if (!isTyped && !terminal.input().hasLine()) {
      out.flush();
      terminal.poller().wakeAt(Clock::now() + 300ms);
      if (!terminal.poller().wait(STDIN_FILENO)) {
        terminal.showStatus("Waiting for positions on stdin");
      }
    }
    const Line line = terminal.readLine({});
    if (line.kind == Line::Kind::END) {
      return;
    }
    number += line.kind == Line::Kind::TEXT ? 1 : 0;
    if (!Words(line.text).atEnd()) {
      queue.add(line.text, "line", number);
    }
  }
}

}  // namespace

int run(const SolveOptions& options, Streams& streams) {
  const Rules rules = rulesFrom({options.board});
  try {
    Engine::checkSolvable(rules);
  } catch (const Unsolvable& error) {
    throw UsageError(fmt::format("{}; change --rows or --cols", error.what()));
  }
  for (std::size_t index = 1; index < options.positions.size(); ++index) {
    if (options.positions[index - 1].ends_with(',')) {
      throw UsageError("a list with spaces in it needs quotes, as in: solve '4, 4, 5'");
    }
  }
  Terminal terminal{streams, options.console};
  PositionQueue queue{options, rules, terminal};
  for (long long number = 0; const std::string& list : options.positions) {
    queue.add(list, "position", ++number);
  }
  if (options.positions.empty()) {
    solveInput(queue, terminal, streams.out);
  }
  queue.solve();
  return queue.hasFailed() ? kFailure : kSuccess;
}

}  // namespace connect4::cli
