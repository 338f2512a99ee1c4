#include "cli/terminal/live_area.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "cli/view/palette.hpp"
#include "connect4/core/text.hpp"

namespace connect4::cli {
namespace {

// Hide the cursor, and ask a terminal that can to show all of an update at once.
constexpr std::string_view kBeginUpdate = "\x1b[?2026h\x1b[?25l";
constexpr std::string_view kEndUpdate = "\x1b[?25h\x1b[?2026l";

}  // namespace

LiveArea::LiveArea(Output& out) : out_(out) {
  tcgetattr(STDIN_FILENO, &usualModes_);
  takeTerminal();
}

LiveArea::~LiveArea() { releaseTerminal(); }

void LiveArea::takeTerminal() {
  tcdrain(STDIN_FILENO);  // A job in the background stops here, where a signal can still end it.
  if (stopSignal == 0) {
    termios modes = usualModes_;
    modes.c_lflag &= ~static_cast<tcflag_t>(ECHO | ICANON);
    modes.c_cc[VMIN] = 1;
    modes.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    signals_.emplace();
    TerminalSignals::takeResumption();
  }
}

void LiveArea::releaseTerminal() const {
  if (isInForeground()) {
    tcsetattr(STDIN_FILENO, TCSANOW, &usualModes_);
  }
}

void LiveArea::followJobControl() {
  if (TerminalSignals::isSuspendAsked() || TerminalSignals::takeResumption()) {
    out_.flush();
    lines_.clear();
    stranded_.clear();
    releaseTerminal();
    signals_.reset();
    takeTerminal();
  }
}

/// Most terminals wrap their rows anew when the window narrows.
int LiveArea::rowsOf(std::string_view line) const {
  return 1 + std::max(widthOf(line) - 1, 0) / std::max(out_.width(), 1);
}

std::string LiveArea::wayToTop() {
  auto rows = static_cast<int>(lines_.size());
  if (isResized() && !lines_.empty()) {
    int reach = std::max(out_.height() - height_, 0);
    for (const std::string& line : lines_) {
      reach += rowsOf(line);
      stranded_.push_back(line);
    }
    reach = std::min(reach, out_.height() - 1);
    for (rows = 0; !stranded_.empty() && rows < reach; stranded_.pop_back()) {
      rows += rowsOf(stranded_.back());
    }
  }
  return rows > 0 ? fmt::format("\r\x1b[{}A", rows) : "\r";
}

void LiveArea::draw(std::vector<std::string> lines) {
  const bool isTrusted = isTrusted_ && !isResized();
  if (isTrusted && lines == lines_) {
    return;
  }
  std::string update = std::string(kBeginUpdate) + wayToTop();
  for (std::size_t row = 0; row < lines.size(); ++row) {
    const bool isSame = isTrusted && row < lines_.size() && lines[row] == lines_[row];
    update.append(isSame ? "" : lines[row] + "\x1b[K").append("\n");
  }
  out_.print(update.append("\x1b[J").append(kEndUpdate));
  out_.flush();
  lines_ = std::move(lines);
  isTrusted_ = true;
  width_ = out_.width();
  height_ = out_.height();
}

void LiveArea::makeWayFor(std::string_view text) {
  if (!lines_.empty()) {
    // Not from its first row, as clearing a whole window makes some terminals keep a copy of it.
    out_.print(wayToTop() + "\x1b[K\n\x1b[J\x1b[A");
    lines_.clear();
  }
  stranded_.clear();
  while (!text.empty() && rowsOfText_ < out_.height()) {
    rowsOfText_ += rowsOf(takeUntil('\n', text));
  }
}

}  // namespace connect4::cli
