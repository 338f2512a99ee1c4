#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "cli/role.hpp"
#include "connect4/core/text.hpp"

namespace connect4::cli {

/// The input cannot be read any further.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Thrown from a wait once the user has asked the program to end, as with Ctrl-C.
class Interrupted : public std::exception {};

struct Line {
  /// `NOT_YET` means that something else needs attention first. Those after `END` occur only under
  /// a live board: those keys on an empty line, and a list of completions to show.
  enum class Kind { TEXT, NOT_YET, END, LEFT, RIGHT, UP, DOWN, CHOICES };

  Kind kind;
  /// Without its line end. Valid until the next read.
  std::string_view text;
};

/// How much of a game goes to stdout: every board, the last one, or the game document.
enum class Detail { TRANSCRIPT, QUIET, JSON };

/// Where lines come from and where text goes.
class Console {
 public:
  struct Style {
    Detail detail = Detail::TRANSCRIPT;
    bool color = false;
    /// A person is typing: there are prompts, and mistakes do not count.
    bool isInteractive = false;
    /// A person is reading stdout.
    bool isTerminal = false;
    /// The board is drawn in place.
    bool isLive = false;

    bool isAtTerminal() const { return isInteractive && isTerminal; }
  };

  explicit Console(Style style) : style_(style) {}
  virtual ~Console() = default;

  const Style& style() const { return style_; }
  /// The most cells that a line may take right now, or 0 for no limit.
  virtual int width() const = 0;
  virtual bool isInterrupted() const = 0;

  /// Says whose commands Tab is to complete.
  virtual void setRole(Role /*role*/) {}
  /// Throws `InputError` and `Interrupted`.
  virtual Line readLine(std::string_view prompt) = 0;
  /// Waits a moment, or until something needs attention. If the same task goes on for a while, a
  /// person is told so. Throws `Interrupted`.
  virtual void wait(std::string_view task, std::string_view detail) = 0;

  /// To stdout and to stderr, which keep their order.
  virtual void print(std::string_view text) = 0;
  virtual void printError(std::string_view text) = 0;

  /// Part of the transcript. Where stdout is kept for the result alone, it goes to stderr.
  void say(std::string_view text) {
    style_.detail == Detail::TRANSCRIPT ? print(text) : printError(text);
  }
  void warn(std::string_view message) { printError("connect4: " + std::string(message) + '\n'); }

  /// Asks a person. Only `y` or `yes` agrees.
  bool confirm(std::string_view question) {
    Line line{Line::Kind::NOT_YET};
    while (line.kind != Line::Kind::TEXT && line.kind != Line::Kind::END) {
      line = readLine(std::string(question) + " (y, n): ");
    }
    const std::string answer = asciiLowercase(trimmed(line.text));
    return answer == "y" || answer == "yes";
  }

 private:
  Style style_;
};

}  // namespace connect4::cli
