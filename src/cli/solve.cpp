#include "connect4/cli/solve.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "connect4/cli/exit_status.hpp"
#include "connect4/cli/progress.hpp"
#include "connect4/cli/settings.hpp"
#include "connect4/cli/signals.hpp"
#include "connect4/cli/stream_reader.hpp"
#include "connect4/core/move_list.hpp"
#include "connect4/core/text.hpp"
#include "connect4/core/words.hpp"

namespace connect4::cli {
namespace {

using namespace std::chrono_literals;

/// The list as it was written, but as one word, so that the output splits into fields.
std::string asOneWord(std::string_view list) {
  std::string joined;
  for (Words words{list}; !words.atEnd();) {
    joined.append(joined.empty() ? "" : ",").append(words.next());
  }
  return joined.empty() ? "-" : joined;
}

/// Positions that are solved together, so that each thread can take one.
class Batch {
 public:
  Batch(const Arguments& arguments, const Rules& rules, Screen& screen)
      : start_(rules),
        question_{.everyColumn = arguments.all, .onlySign = arguments.weak},
        engine_(engineOptionsFrom(arguments)),
        screen_(screen),
        progress_(screen) {}

  /// `place` and `number` name the position in a message.
  void add(std::string_view list, std::string_view place, long long number) {
    try {
      Game game = replay(start_, parseMoveList(list, start_.rules()));
      if (game.isOver()) {
        throw Refusal("the game is already over");
      }
      games_.push_back(std::move(game));
      lists_.push_back(asOneWord(list));
    } catch (const Refusal& refusal) {
      solve();  // So that the message stands in its place among the scores.
      screen_.warn(fmt::format("{} {}: '{}': {}", place, number, excerpt(list), refusal.what()));
      hasFailed_ = true;
    }
  }

  void solve() {
    throwIfInterrupted();
    progress_.begin("Solving");
    engine_.solve(games_, question_, progress_,
                  [&](std::size_t index, const Engine::Scores& scores) {
                    std::string line = std::move(lists_[index]);
                    for (const std::optional<int> score : scores) {
                      line.append(" ").append(score ? std::to_string(*score) : "x");
                    }
                    screen_.print(line + '\n');
                    progress_.setDetail(fmt::format("{} done", ++solved_));
                  });
    games_.clear();
    lists_.clear();
  }

  bool isFull() const { return games_.size() >= 2048; }
  bool hasFailed() const { return hasFailed_; }

 private:
  Game start_;
  Engine::Question question_;
  Engine engine_;
  Screen& screen_;
  Progress progress_;
  std::vector<Game> games_;
  std::vector<std::string> lists_;
  long long solved_ = 0;
  bool hasFailed_ = false;
};

void solveInput(Batch& batch, Screen& screen) {
  const bool typed = isatty(STDIN_FILENO) == 1;
  if (typed) {
    screen.aside("Waiting for positions: type one a line, such as 4453. Ctrl-D ends.\n");
  }
  StreamReader input{STDIN_FILENO, screen};
  for (long long number = 1;;) {
    // Nothing that has been read waits for input that may never come.
    if (batch.isFull() || !input.hasLine()) {
      batch.solve();
      screen.flush();
      if (!typed && !input.hasLine() && !waitForInput(STDIN_FILENO, 300ms)) {
        throwIfInterrupted();
        screen.showStatus("Waiting for positions on stdin");
      }
    }
    const Line line = input.readLine({});
    if (line.kind == Line::Kind::END) {
      return;
    }
    if (line.kind == Line::Kind::TEXT && !Words(line.text).atEnd()) {
      batch.add(line.text, "line", number);
    }
    number += line.kind == Line::Kind::TEXT ? 1 : 0;
  }
}

}  // namespace

int solve(const Arguments& arguments, Screen& screen) {
  const Rules rules = rulesFrom(arguments);
  if (const std::optional<std::string> cause = Engine::whyUnsolvable(rules)) {
    throw UsageError(*cause + "; change --rows or --cols");
  }
  Batch batch{arguments, rules, screen};
  for (long long number = 0; const std::string& list : arguments.operands) {
    batch.add(list, "position", ++number);
  }
  if (arguments.operands.empty()) {
    solveInput(batch, screen);
  }
  batch.solve();
  return batch.hasFailed() ? kFailure : kSuccess;
}

}  // namespace connect4::cli
