#include "bots/bot.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <utility>

#include "bots/protocol.hpp"
#include "connect4/core/move_list.hpp"
#include "connect4/core/text.hpp"

namespace connect4::bots {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kMaxAnswerBytes = 1024;
constexpr std::size_t kErrorBytesKept = 2048;
constexpr std::size_t kErrorLinesShown = 10;
constexpr std::size_t kLongestPositionShown = 4000;
/// Loading an agent's libraries gets this long, even where a game has less.
constexpr Seconds kLeastLoadingTime{60};

/// Appends what has arrived. False at the end of the stream.
bool readSome(const Descriptor& from, std::string& text) {
  std::array<char, 16384> chunk;  // NOLINT(*-member-init): filled by the read
  const ssize_t count = read(from.get(), chunk.data(), chunk.size());
  text.append(chunk.data(), std::max<ssize_t>(count, 0));
  return count > 0 || (count < 0 && (errno == EAGAIN || errno == EINTR));
}

/// Indented, and safe to print.
std::string lastLinesOf(std::string_view text) {
  std::vector<std::string> lines;
  while (!text.empty()) {
    std::string line{takeUntil('\n', text)};
    std::ranges::replace_if(line, [](char c) { return c == '\t' || c == '\r'; }, ' ');
    lines.push_back("\n    " + excerpt(line, 200));
  }
  std::string shown;
  for (const std::string& line : std::span{lines}.last(std::min(lines.size(), kErrorLinesShown))) {
    shown += line;
  }
  return shown;
}

}  // namespace

Bot::Bot(std::string name, TimeControl time)
    : name_(std::move(name)),
      time_(time),
      command_(commandFor(name_, time.reserve)),
      reserveLeft_(time.reserve) {}

Bot::~Bot() {
  if (child_ && !askedAt_) {
    child_->finish(1s);
  }
}

bool Bot::isReady(Poller& poller) try {
  if (!child_) {
    child_ = std::make_unique<Child>(command_.arguments);
    isLoading_ = command_.saysReady;
    askedAt_ = isLoading_ ? std::optional{Clock::now()} : std::nullopt;
  }
  isLoading_ = isLoading_ && !takeLine(poller);
  return !isLoading_;
} catch (const std::system_error& error) {
  throw CannotStart(name_, error.code().message());
} catch (const Refusal& refusal) {
  throw CannotStart(name_, stop(fmt::format("it {}", refusal.what())));
}

void Bot::startGame() {
  reserveLeft_ = time_.reserve;
  if (askedAt_ && !isLoading_) {
    stop({});
  }
}

std::optional<int> Bot::chooseMove(const Game& game, Poller& poller) try {
  if (!isReady(poller)) {
    return std::nullopt;
  }
  if (!askedAt_) {
    ask(game);
  }
  const std::optional<std::string> line = takeLine(poller);
  return line ? std::optional{readAnswer(*line, game)} : std::nullopt;
} catch (const Refusal& refusal) {
  const std::string report =
      fmt::format("the bot '{}' {}\n  position: {}", excerpt(name_, 120), refusal.what(),
                  excerpt(formatMoveList(game), kLongestPositionShown));
  throw BotFailure(stop(report), refusal.what());
}

void Bot::ask(const Game& game) {
  // Otherwise a stray line would be taken for the answer, and every later one would be late.
  if (receive(); !answer_.empty()) {
    throw Refusal(fmt::format("wrote '{}' without being asked", excerpt(answer_, 60)));
  }
  question_ = writeQuestion(game, time_.perMove) + '\n';
  bytesSent_ = 0;
  askedAt_ = Clock::now();
}

/// Throws `Refusal` with what the bot did wrong.
std::optional<std::string> Bot::takeLine(Poller& poller) {
  send(poller);
  const bool isOpen = receive();
  const Seconds taken = Clock::now() - askedAt_.value_or(Clock::now());
  const Seconds allowed =
      std::max(time_.perMove + reserveLeft_, isLoading_ ? kLeastLoadingTime : 0s);
  if (const std::size_t end = answer_.find('\n');
      end != std::string::npos || (!isOpen && !answer_.empty())) {
    std::string line = answer_.substr(0, std::min(end, answer_.find('\r')));
    if (answer_.find_first_not_of(" \t\r\n", end) != std::string::npos ||
        bytesSent_ < question_.size()) {
      throw Refusal(fmt::format("wrote '{}' where one line was due, after reading one",
                                excerpt(answer_, 60)));
    }
    answer_.clear();
    askedAt_.reset();
    reserveLeft_ -= std::clamp(isLoading_ ? 0s : taken - time_.perMove, Seconds{}, reserveLeft_);
    return line;
  }
  if (answer_.size() > kMaxAnswerBytes) {
    throw Refusal(fmt::format("wrote a line of over {} bytes", kMaxAnswerBytes));
  }
  if (!isOpen) {
    throw Refusal(whyItEnded());
  }
  if (taken > allowed) {
    throw Refusal(fmt::format("ran out of time after {:.2f} s ({})", taken.count(),
                              bytesSent_ < question_.size()
                                  ? "it does not read its input"
                                  : "an answer needs a line end and a flush"));
  }
  receiveErrors();
  poller.watch(child_->output.get(), POLLIN);
  poller.watch(child_->errors.get(), POLLIN);
  poller.wakeAt(Clock::now() + std::chrono::ceil<Clock::duration>(allowed - taken));
  return std::nullopt;
}

void Bot::send(Poller& poller) {
  if (bytesSent_ < question_.size() && child_->input.get() >= 0) {
    const ssize_t count =
        write(child_->input.get(), &question_[bytesSent_], question_.size() - bytesSent_);
    bytesSent_ += std::max<ssize_t>(count, 0);
    if (count < 0 && errno == EPIPE) {
      child_->input.reset();
    } else if (bytesSent_ < question_.size()) {
      poller.watch(child_->input.get(), POLLOUT);
    }
  }
}

/// False once the bot has closed its stdout.
bool Bot::receive() {
  const bool isOpen = readSome(child_->output, answer_);
  answer_.erase(0, answer_.find_first_not_of("\r\n"));  // Blank lines say nothing.
  hasEverSpoken_ = hasEverSpoken_ || !answer_.empty();
  return isOpen;
}

void Bot::receiveErrors() {
  if (!readSome(child_->errors, errors_)) {
    child_->errors.reset();
  }
  errors_.erase(0, errors_.size() - std::min(errors_.size(), kErrorBytesKept));
}

std::string Bot::whyItEnded() {
  const std::optional<Child::Exit> exit = child_->finish(200ms);
  if (!exit) {
    return "closed its stdout";
  }
  // The shell's statuses for a program that it could not run.
  if (!hasEverSpoken_ && (exit->status == 126 || exit->status == 127)) {
    throw CannotStart(name_, stop("the shell cannot run it"));
  }
  return exit->signal != 0 ? fmt::format("was killed by signal {}", exit->signal)
                           : fmt::format("ended with status {}", exit->status);
}

/// Returns the message with the end of the bot's stderr added.
std::string Bot::stop(std::string_view message) {
  for (int chunk = 0; chunk < 4; ++chunk) {  // As much as a pipe holds.
    receiveErrors();
  }
  child_.reset();
  askedAt_.reset();
  answer_.clear();
  question_.clear();
  const std::string tail = lastLinesOf(std::exchange(errors_, {}));
  return fmt::format("{}{}{}", message, tail.empty() ? "" : "\n  its stderr ends:", tail);
}

}  // namespace connect4::bots
