#include "cli/terminal/stream_reader.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>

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

bool StreamReader::hasLine() {
  // The LF of a CRLF is skipped late, since waiting for it would stall input that ends in CR.
  if (isAfterCarriageReturn_ && scanned_ < buffer_.size()) {
    isAfterCarriageReturn_ = false;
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
  return end < text.size() || isAtEnd_;
}

Line StreamReader::takeLine() {
  if (lineStart_ == buffer_.size()) {
    return {Line::Kind::END};
  }
  std::string_view line{buffer_.data() + lineStart_, scanned_ - lineStart_};
  if (scanned_ < buffer_.size()) {
    isAfterCarriageReturn_ = buffer_[scanned_++] == '\r';
  }
  lineStart_ = scanned_;
  if (++linesRead_ == 1 && looksLikeUtf16(line)) {
    throw InputError("the input is UTF-16 text; save it as UTF-8");
  }
  // On any line, as files that start with one may have been joined.
  line.remove_prefix(line.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
  return {Line::Kind::TEXT, line};
}

void StreamReader::readMore() {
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
  isAtEnd_ = count == 0;
}

}  // namespace connect4::cli
