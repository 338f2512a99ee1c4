#pragma once

#include <string>
#include <string_view>

#include "connect4/cli/commands.hpp"
#include "connect4/cli/line_source.hpp"
#include "connect4/cli/screen.hpp"
#include "connect4/core/words.hpp"
#include "connect4/play/move_source.hpp"

namespace connect4::cli {

/// The people at this keyboard, or the script that stands in for them.
class LocalMoveSource final : public MoveSource {
 public:
  static constexpr int kMaxPipedRefusals = 100;

  struct Manner {
    /// A person is typing: there are prompts, and mistakes do not count.
    bool interactive = false;
    bool strict = false;
  };

  LocalMoveSource(LineSource& input, Commands& commands, Screen& screen, Manner manner)
      : input_(input), commands_(commands), screen_(screen), manner_(manner) {}

  /// Both throw `InputError` when the input is not to be read any further.
  Choice chooseColumn(const Game& game) override;
  void onRefused(const Refusal& refusal) override;

  /// Whether input was refused that should make the program fail.
  bool hasFailed() const { return refusals_ > 0; }

 private:
  Choice interpretWord(bool startsLine);
  void refuse(std::string_view cause, bool stop = false);

  LineSource& input_;
  Commands& commands_;
  Screen& screen_;
  Manner manner_;
  Rules rules_;
  Words words_;
  std::string_view word_;
  long long lineNumber_ = 0;
  int refusals_ = 0;
};

}  // namespace connect4::cli
