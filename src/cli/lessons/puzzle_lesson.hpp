#pragma once

#include "cli/lessons/lesson.hpp"
#include "cli/lessons/puzzle_source.hpp"
#include "coach/explanation.hpp"

namespace connect4::cli {

/// Sets one puzzle after another, judges each move, and defends.
class PuzzleLesson final : public Lesson {
 public:
  /// Takes the first puzzle from `source`, and puts it on the board of `session`. With `keepsLevel`
  /// it starts from the level of the last sitting, and stores each change.
  PuzzleLesson(Session& session, PuzzleSource& source, bool keepsLevel);

  /// How the sitting went, in a line. Empty if nothing was tried.
  std::string summary() const;

  std::optional<Reply> poll(Session& session) override;
  Reply play(Session& session, int column) override;
  std::string title() const override;
  std::string prompt() const override;
  std::string_view commandOf(Line::Kind key) const override;

  Reply hint(Session& session, std::string_view argument);
  Reply solution(Session& session, std::string_view argument);
  Reply next(Session& session, std::string_view argument);

 private:
  /// How the current puzzle has gone so far, from best to worst.
  enum class Grade { CLEAN, HINTED, FAILED };

  const Game& game() const { return match_.game(); }
  int movesLeft() const { return (lastMove_ - game().moveCount() + 1) / 2; }
  void take(Session& session);
  Reply task() const;
  std::vector<int> movesOnCourse(Session& session) const;
  coach::Explanation bestLine(Session& session) const;
  Reply refute(Session& session, int column);
  void finish(Grade grade);

  Match& match_;
  PuzzleSource& source_;
  bool keepsLevel_;
  int level_;
  int lastMove_ = 0;
  int number_ = 0;
  int finished_ = 0;
  int solved_ = 0;
  int hints_ = 0;
  Grade grade_ = Grade::CLEAN;
  bool isFinished_ = false;
  bool hasBegun_ = false;
};

}  // namespace connect4::cli
