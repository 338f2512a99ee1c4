#pragma once

#include <vterm.h>

#include <memory>
#include <string>

#include "support/process.hpp"

namespace connect4::test {

/// A program in an emulated terminal, to see what a person would.
class Window {
 public:
  Window(const Shell& shell, const std::string& command, int width = 80, int height = 24);

  /// Waits until the screen shows `text`, and returns the screen.
  std::string await(std::string_view text);
  /// Sends keys, and then waits as `await` does.
  std::string type(std::string_view keys, std::string_view text);
  void resize(int width, int height);

  /// A line for each row, without trailing spaces.
  std::string screen() const;
  /// What has scrolled off the top, and then the screen.
  std::string history() const { return scrolled_ + screen(); }
  /// The cell at which `text` first starts on the screen, which must be ASCII up to there.
  VTermScreenCell cellOf(std::string_view text) const;
  Process& process() { return process_; }

 private:
  void takeOutput();

  Process process_;
  std::unique_ptr<VTerm, void (*)(VTerm*)> terminal_;
  VTermScreen* screen_;
  std::string scrolled_;
  bool isDrawing_ = false;
};

int countOf(std::string_view part, std::string_view text);

}  // namespace connect4::test
