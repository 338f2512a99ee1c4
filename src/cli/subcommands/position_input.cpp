#include "cli/subcommands/position_input.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "cli/exit_status.hpp"
#include "cli/options/game_setup.hpp"
#include "cli/storage/game_file.hpp"
#include "cli/view/scores.hpp"
#include "connect4/core/words.hpp"

namespace connect4::cli {
namespace {

/// A file and stdin are read differently, so refused text may be meant for the other.
std::string_view otherWayToGive(std::string_view text, bool isOperand) {
  if (std::error_code unknown; isOperand) {
    return std::filesystem::is_regular_file(expandHome(text), unknown)
               ? "; a file is one game, and stdin takes one a line"
               : "";
  }
  const bool isRow = text.starts_with('|') || text.starts_with("..") || text.starts_with(". .");
  return isRow && text.find('/') == std::string_view::npos
             ? "; for a board on several lines, give its file as an operand"
             : "";
}

}  // namespace

PositionInput::PositionInput(const ListOptions& options, Terminal& terminal, Output& out)
    : options_(options),
      conventions_(conventionsFrom(options.game)),
      terminal_(terminal),
      out_(out) {
  for (std::size_t index = 1; index < options.positions.size(); ++index) {
    if (options.positions[index - 1].ends_with(',')) {
      throw UsageError("a list with spaces in it needs quotes, as in '4, 4, 5'");
    }
  }
  if (options.positions.empty() && terminal.style().isInteractive) {
    terminal.printError("Waiting for positions: type one a line, such as 4453. Ctrl-D ends.\n");
  }
}

std::optional<PositionInput::Item> PositionInput::next(const std::function<void()>& beforeWaiting) {
  const std::vector<std::string>& operands = options_.positions;
  std::optional<std::string_view> text;
  if (operands.empty()) {
    text = nextLine(beforeWaiting);
  } else if (number_ < std::ssize(operands)) {
    text = operands[number_++];
  }
  if (!text) {
    return std::nullopt;
  }
  try {
    Reading reading =
        operands.empty() ? readPosition(*text, conventions_) : readOperand(*text, conventions_);
    if (const std::string_view flag = contradictedFlag(options_.game, reading.game.rules());
        !flag.empty()) {
      throw Refusal(fmt::format("it contradicts {}", flag));
    }
    return Item{number_, *text, std::move(reading)};
  } catch (const Refusal& refusal) {
    return Item{number_, *text, std::nullopt,
                std::string(refusal.what()).append(otherWayToGive(*text, !operands.empty()))};
  }
}

std::optional<std::string_view> PositionInput::nextLine(
    const std::function<void()>& beforeWaiting) {
  using namespace std::chrono_literals;
  while (!terminal_.isInterrupted()) {
    const bool mustWait = !terminal_.input().hasLine();
    if (mustWait) {
      beforeWaiting();
    }
    if (mustWait && !terminal_.style().isInteractive) {
      out_.flush();
      terminal_.poller().wakeAt(Clock::now() + 300ms);
      if (!terminal_.poller().wait(STDIN_FILENO)) {
        terminal_.showStatus("Waiting for positions on stdin");
      }
    }
    const Line line = terminal_.readLine({});
    if (line.kind == Line::Kind::END) {
      break;
    }
    number_ += line.kind == Line::Kind::TEXT ? 1 : 0;
    if (!Words(line.text).atEnd()) {
      return line.text;
    }
  }
  return std::nullopt;
}

std::string PositionInput::placeOf(long long number) const {
  return fmt::format("{} {}", options_.positions.empty() ? "line" : "position", number);
}

std::string PositionInput::refusalOf(const Item& item) {
  hasRefused_ = true;
  return options_.console.json
             ? refusalJson(item.number, item.text, item.cause)
             : fmt::format("{}: '{}': {}", placeOf(item.number), excerpt(item.text), item.cause);
}

void PositionInput::tell(std::string_view refusal) const {
  options_.console.json ? terminal_.print(refusal) : terminal_.warn(refusal);
}

int PositionInput::exitStatus() const { return hasRefused_ ? kFailure : kSuccess; }

}  // namespace connect4::cli
