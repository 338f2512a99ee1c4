#pragma once

#include "cli/screen.hpp"
#include "cli/view/phrases.hpp"

namespace connect4::cli {

/// Prints one board after another.
class Transcript final : public Screen {
 public:
  Transcript(Console& console, Subject subject) : Screen(subject), console_(console) {}

  void show(const Change& change, bool isHurried) override;
  void tell(std::string_view text) override { console_.say(text); }
  void present(const Remark& remark) override;
  void showValues(const Values& values) override;
  void notify(std::string_view text) override { console_.printError(text); }
  Line readLine() override {
    return console_.style().isInteractive ? prompt() : console_.readLine({});
  }
  void wait(std::string_view task) override { console_.wait(task, {}); }

 private:
  Line prompt();

  Console& console_;
};

}  // namespace connect4::cli
