#pragma once

#include <termios.h>

#include <optional>
#include <string>
#include <vector>

#include "cli/terminal/output.hpp"
#include "cli/terminal/signals.hpp"

namespace connect4::cli {

/// The rows just above the cursor, which are drawn again in place. While it lives the terminal
/// echoes nothing, as a key that is typed ahead would move the cursor.
class LiveArea {
 public:
  explicit LiveArea(Output& out);
  LiveArea(const LiveArea&) = delete;
  LiveArea& operator=(const LiveArea&) = delete;
  ~LiveArea();

  /// Writes only the rows that have changed, and clears all below. Each must fit the window.
  void draw(std::vector<std::string> lines);
  /// Makes the next `draw` write every row.
  void distrustScreen() { isTrusted_ = false; }

  /// Clears the area, so that `text` can be printed in its place.
  void makeWayFor(std::string_view text);
  /// The rows that have been printed above the area, until `forgetText`.
  int rowsOfText() const { return rowsOfText_; }
  void forgetText() { rowsOfText_ = 0; }

  /// After Ctrl-Z, gives the terminal back until the program is resumed. The area then starts anew.
  void followJobControl();

 private:
  void takeTerminal();
  void releaseTerminal() const;
  int rowsOf(std::string_view line) const;
  std::string wayToTop();
  bool isResized() const { return out_.width() != width_ || out_.height() != height_; }

  Output& out_;
  termios usualModes_{};
  std::optional<TerminalSignals> signals_;
  std::vector<std::string> lines_;
  /// Those that a shorter window has pushed into the scrollback, from where a taller one may bring
  /// them back.
  std::vector<std::string> stranded_;
  bool isTrusted_ = false;
  /// Of the window at the last `draw`.
  int width_ = 0;
  int height_ = 0;
  int rowsOfText_ = 0;
};

}  // namespace connect4::cli
