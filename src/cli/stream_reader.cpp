#include "connect4/cli/stream_reader.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>

#include "connect4/cli/signals.hpp"
#include "connect4/core/text.hpp"

namespace connect4::cli {
namespace {

constexpr std::size_t kChunkBytes = 64U << 10U;
constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

[[noreturn]] void refuseLongLine(long long number) {
  throw InputError(fmt::format("line {}: longer than {} MiB; stopped reading", number,
                               StreamReader::kMaxLineBytes >> 20U));
}

}  // namespace

Line StreamReader::readLine(std::string_view prompt) {
  return prompt.empty() && findLineEnd() ? takeLine() : awaitLine(prompt);
}

Line StreamReader::awaitLine(std::string_view prompt) {
  const bool isPrompted = !prompt.empty();
  if (isPrompted) {
    screen_.aside(prompt);
  }
  while (!hasLine()) {
    if (!readMore()) {
      screen_.aside(isPrompted ? "\n" : "");
      throwIfInterrupted();
      return {Line::Kind::WOKEN};
    }
  }
  if (lineStart_ == buffer_.size()) {
    screen_.aside(isPrompted ? "\n" : "");
    return {Line::Kind::END};
  }
  return takeLine();
}

inline Line StreamReader::takeLine() {
  const std::string_view line{buffer_.data() + lineStart_, scanned_ - lineStart_};
  if (scanned_ < buffer_.size()) {
    afterCarriageReturn_ = buffer_[scanned_++] == '\r';
  }
  lineStart_ = scanned_;
  ++linesRead_;
  return {Line::Kind::TEXT, withoutEncodingMark(line)};
}

/// Moves `scanned_` to the end of the line, or of what has arrived.
bool StreamReader::findLineEnd() {
  // The LF of a CRLF is skipped late, since waiting for it would stall input that ends in CR.
  if (afterCarriageReturn_ && scanned_ < buffer_.size()) {
    afterCarriageReturn_ = false;
    lineStart_ = scanned_ += buffer_[scanned_] == '\n' ? 1 : 0;
  }
  const std::string_view text = buffer_;
  std::size_t end = scanned_;
  while (end < text.size() && text[end] != '\n' && text[end] != '\r') {
    ++end;
  }
  scanned_ = end;
  if (end - lineStart_ > kMaxLineBytes) {
    refuseLongLine(linesRead_ + 1);
  }
  return end < text.size();
}

/// False if woken first.
bool StreamReader::readMore() {
  screen_.flush();
  if (!waitForInput(fd_)) {
    return false;
  }
  buffer_.erase(0, lineStart_);
  scanned_ -= lineStart_;
  lineStart_ = 0;

  const std::size_t kept = buffer_.size();
  if (kept > kChunkBytes) {
    // Room for the longest line costs nothing until it is used, and spares copying as it grows.
    buffer_.reserve(kMaxLineBytes + 2 * kChunkBytes);
  }
  buffer_.resize(kept + kChunkBytes);
  const ssize_t count = read(fd_, buffer_.data() + kept, kChunkBytes);
  buffer_.resize(kept + std::max<ssize_t>(count, 0));
  if (count < 0 && errno != EINTR && errno != EAGAIN) {
    throw InputError(fmt::format("cannot read the input: {}", std::strerror(errno)));
  }
  atEnd_ = count == 0;
  return true;
}

inline std::string_view StreamReader::withoutEncodingMark(std::string_view line) const {
  if (linesRead_ == 1 && looksLikeUtf16(line)) {
    throw InputError("the input is UTF-16 text; save it as UTF-8");
  }
  // On any line, as files that start with one may have been joined.
  return line.starts_with(kByteOrderMark) ? line.substr(kByteOrderMark.size()) : line;
}

}  // namespace connect4::cli
