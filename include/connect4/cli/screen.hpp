#pragma once

#include <string>
#include <string_view>

#include "connect4/cli/output.hpp"
#include "connect4/core/game.hpp"

namespace connect4::cli {

/// Sends each kind of text to the right stream, in the order in which it was said.
class Screen {
 public:
  enum class Detail { TRANSCRIPT, QUIET, JSON };

  struct Style {
    Detail detail = Detail::TRANSCRIPT;
    bool color = false;
    /// Whether stdout is a terminal on which a line can be erased.
    bool canRedraw = false;
    /// The same for stderr.
    bool canShowStatus = false;
  };

  Screen(Output& out, Output& err, Style style) : out_(out), err_(err), style_(style) {}
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  ~Screen() { clearStatus(); }

  Detail detail() const { return style_.detail; }
  bool canRedraw() const { return style_.canRedraw; }
  bool isTerminal() const { return out_.isTerminal(); }
  int width() const { return out_.width(); }
  std::string board(const Game& game) const;

  /// To stdout.
  void print(std::string_view text);
  /// Part of the transcript. Where stdout is kept for the result alone, it goes to stderr.
  void say(std::string_view text);
  /// To stderr, as it is.
  void aside(std::string_view text);
  /// One line to stderr, under the program's name.
  void warn(std::string_view message);
  /// One passing line on stderr, for a person to see. Whatever is said next erases it.
  void showStatus(std::string_view text);
  void flush() { out_.flush(); }

 private:
  void clearStatus();
  void toStderr(std::string_view text);

  Output& out_;
  Output& err_;
  Style style_;
  bool showsStatus_ = false;
};

}  // namespace connect4::cli
