#pragma once

#include <cwchar>
#include <memory>

#include "cli/console.hpp"
#include "cli/terminal/output.hpp"
#include "system/poller.hpp"

struct editline;
struct history;

namespace connect4::cli {

/// Lines from a terminal on stdin and stdout, with arrow keys, history and Tab completion.
class LineEditor {
 public:
  /// Under a live board it leaves no trace of a line, and reports Left and Right on an empty one,
  /// and in a review Up and Down too.
  LineEditor(Output& out, Poller& poller, bool isLive);
  LineEditor(const LineEditor&) = delete;
  LineEditor& operator=(const LineEditor&) = delete;
  ~LineEditor();

  /// If something else needs attention first, what was typed comes back with the next prompt.
  Line readLine(std::string_view prompt, Role role);

 private:
  static LineEditor& self(editline* editor);
  void bindKeys();
  void bindArrows();
  void bindUpAndDown(bool areReported);
  int readKey(wchar_t& key);
  void putLineAside(Line::Kind reason);
  unsigned char onTab();
  unsigned char onArrow(Line::Kind key, int step);
  int rowsOf(std::string_view typed) const;
  std::string_view beforeCursor() const;
  void erase(int rowsUp);

  Output& out_;
  Poller& poller_;
  Role role_ = LOCAL;
  bool isLive_;
  struct history* history_;
  editline* editor_;
  std::string prompt_;
  std::string line_;
  std::wstring unfinished_;
  std::string typedBeforeCursor_;
  std::mbstate_t decoder_{};
  int typedAhead_ = 0;
  int promptWidth_ = 0;
  /// Why libedit was made to give up the line.
  Line::Kind ending_ = Line::Kind::END;
};

}  // namespace connect4::cli
