#pragma once

#include "cli/screen.hpp"
#include "cli/terminal/terminal.hpp"
#include "cli/view/frame.hpp"

namespace connect4::cli {

/// One board that is drawn again in place, with a disc to aim and drop by the arrow keys.
/// What it looks like is for `renderFrame` to say; this keeps the scene and the time.
class LiveScreen final : public Screen {
 public:
  LiveScreen(Terminal& terminal, Subject subject);

  void show(const Change& change, bool isHurried) override;
  void tell(std::string_view text) override;
  void present(const Remark& remark) override;
  void showValues(const Values& values) override { scene_.values = values; }
  void notify(std::string_view text) override { tell(text); }
  Line readLine() override;
  void wait(std::string_view task) override;
  void close() override;

 private:
  Size room() const;
  void draw();
  void animate();
  bool canDrop() const;
  bool offersRematch() const;
  std::string prompt() const;
  void aim(int step);
  void forgetAnswer();
  std::string meaningOf(std::string_view typed) const;

  Terminal& terminal_;
  LiveArea& area_;
  Scene scene_;
  /// The last line, and how it stood on the screen.
  std::string line_;
  std::string echo_;
  bool hasTyped_ = false;
};

}  // namespace connect4::cli
