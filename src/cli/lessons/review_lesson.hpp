#pragma once

#include <exception>

#include "cli/lessons/lesson.hpp"
#include "cli/report.hpp"

namespace connect4::cli {

/// The handler of `review`. It runs the REPL again on a copy of the game, until `back`.
Reply review(Session& session, std::string_view argument);

/// Steps through a reviewed game, and lets the player try another move anywhere in it.
class ReviewLesson final : public Lesson {
 public:
  /// `table` is the session of the real game, which stays as it is.
  ReviewLesson(Report report, Session& table);

  Match& match() { return match_; }
  /// What the real game's REPL must do once this is over.
  Reply conclusion();

  std::optional<Reply> poll(Session& session) override;
  Reply play(Session& session, int column) override;
  std::string title() const override;
  std::string prompt() const override;
  std::string_view commandOf(Line::Kind key) const override;

  Reply next(Session& session, std::string_view argument) { return step(session, argument, 1); }
  Reply previous(Session& session, std::string_view argument) {
    return step(session, argument, -1);
  }
  Reply goTo(Session& session, std::string_view argument);
  Reply summary(Session& session, std::string_view argument);
  Reply table(Session& session, std::string_view argument);
  Reply playOn(Session& session, std::string_view level);
  Reply back(Session& session, std::string_view argument);

 private:
  const coach::Review& review() const { return report_.review; }
  int length() const { return review().game().moveCount(); }
  Reply begin(Session& session);
  std::optional<Reply> pollTable();
  Reply step(Session& session, std::string_view argument, int direction);
  Reply show(Session& session, int moves);

  Report report_;
  Session& table_;
  Match match_;
  /// How many moves of the real game are on the board, or were when play went on from it.
  int moves_ = 0;
  Level level_ = Level::PERFECT;
  bool hasBegun_ = false;
  bool isPlayingOn_ = false;
  /// Set by whatever leads back to the real game.
  std::optional<Reply> conclusion_;
  /// What has ended a shared game meanwhile. It waits until the review is over.
  std::exception_ptr failure_;
};

}  // namespace connect4::cli
